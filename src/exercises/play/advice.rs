//! Holds a path against the best: hints during a game, and a review after it.

use serde::Serialize;

use super::game::Game;
use super::rules::Aim;
use crate::text::capitalised;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    pub success: bool,
    pub text: String,
    /// The place in the path of the first pick that lost ground.
    pub costly: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    /// A nudge, and then the answer.
    pub texts: [String; 2],
    /// The pick that the answer names.
    pub pick: Option<usize>,
}

impl Game {
    /// The best finished path that begins with this one.
    fn best_after(&self, path: &[usize]) -> Option<Vec<usize>> {
        Some([path, &self.rules.best_rest(path)?].concat())
    }

    /// What can still be had only falls along a path, so a few solves find where it first does.
    fn first_costly(&self, path: &[usize]) -> Option<usize> {
        let prospect = |length: usize| Some(self.worth(&self.best_after(&path[..length])?));
        let (first, best) = (self.opening.len(), prospect(self.opening.len()));
        let places = Vec::from_iter(first..path.len());
        places.get(places.partition_point(|&place| prospect(place + 1) == best)).copied()
    }

    fn pick_in_words(&self, path: &[usize], place: usize) -> String {
        match self.terms.interval {
            Some(_) => self.name(path[place]),
            None => format!("the jump from {} to {}", path[place - 1], path[place]),
        }
    }

    fn cost_of(&self, path: &[usize], place: usize) -> String {
        let outcome = match self.best_after(&path[..=place]) {
            Some(best) => {
                format!("after it, the best you could do was {}", self.worth_in_words(&best))
            }
            None => format!("from index {} no path gets to a flag", path[place]),
        };
        let pick = capitalised(&self.pick_in_words(path, place));
        format!(" {pick} is the first that cost you: {outcome}.")
    }

    /// Judges a finished game. A path that stops short claims that it can't be done.
    pub fn review(&self, path: &[usize]) -> Review {
        let Some(best) = self.best_after(&self.opening) else {
            let obstacle = self.rules.obstacle(self.best.result().furthest);
            let text = format!("Right, it can't be done. {obstacle}");
            return Review { success: true, text, costly: None };
        };
        let (has_arrived, costly) = (self.rules.has_arrived(path), self.first_costly(path));
        let (own, target) = (self.worth_in_words(path), self.worth_in_words(&best));
        let success = has_arrived && costly.is_none();
        let mut text = match (self.terms.aim, success) {
            _ if self.rules.size() == 1 => "There is only one cell, so you are done.".into(),
            _ if best.len() == self.opening.len() => {
                "You start on the flag, so you are done.".into()
            }
            _ if !has_arrived => match self.terms.interval {
                Some(_) => format!("It can be done, with {target}."),
                None => format!("It can be done, in {target}."),
            },
            (Aim::Arrive, _) => format!("You got there, in {own}. Any path will do."),
            (Aim::Score, true) => format!("{}, and no path scores more.", capitalised(&own)),
            (Aim::Score, false) => {
                format!("You have {own}, but the best score is {}.", self.worth(&best))
            }
            (_, true) if self.terms.interval.is_some() => format!("{own}, and no fewer will do."),
            (_, true) => format!("{own}, and no path is shorter."),
            (_, false) => format!("You took {own}, but {} would do.", -self.worth(&best)),
        };
        text.extend(costly.map(|place| self.cost_of(path, place)));
        Review { success, text, costly }
    }

    /// For a game that is not over.
    pub fn hint(&self, path: &[usize]) -> Hint {
        if let Some(place) = self.first_costly(path) {
            let nudge = "An earlier pick has cost you. Look for it, and use Undo.".into();
            let answer = format!("Undo as far as {}.", self.pick_in_words(path, place));
            return Hint { texts: [nudge, answer + &self.cost_of(path, place)], pick: None };
        }
        let pick = self.rules.best_rest(path).and_then(|rest| rest.first().copied());
        let answer = match (pick, self.terms.interval) {
            (Some(pick), Some(_)) => format!("Take {}.", self.name(pick)),
            (Some(pick), None) => format!("Jump to index {pick}."),
            (None, _) => self.rules.obstacle(self.best.result().furthest) + " It can't be done.",
        };
        Hint { texts: [self.terms.advice.into(), answer], pick }
    }
}
