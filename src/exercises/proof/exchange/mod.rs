//! The exchange argument, against the reader's own path.
//!
//! First the greedy path is shown to stay ahead, turn by turn. Then the reader's path is changed
//! into it, one pick at a time. For a wrong rule, it stops at the first turn where either fails.

mod narration;
mod picture;

use super::challenge::{Challenge, ChallengeStatus};
use crate::engine::scene::{Board, SceneBuilder};
use crate::error::Error;
use crate::exercises::moves::Moves;
use crate::text::joined;

/// A way to choose each pick without looking further ahead.
pub struct Rule {
    pub is_right: bool,
    /// A sentence on how it chooses, and one on why that is safe on any input, or is not.
    pub plan: &'static str,
    pub moral: &'static str,
}

impl Rule {
    fn name(&self) -> &'static str {
        if self.is_right { "Greedy" } else { "The rule" }
    }
}

pub struct Exchange {
    moves: Box<dyn Moves>,
    rule: &'static Rule,
    greedy: Vec<usize>,
    own: Vec<usize>,
    steps: Vec<Step>,
    /// The step and the turn at which the argument fails.
    broken: Option<(usize, usize)>,
}

/// Turns are counted from 1.
enum Step {
    /// Both paths after this many turns.
    Compare(usize),
    /// The comparison is over, and the greedy path was never behind.
    Ahead,
    Swap(Swap),
    /// The exchange at the turn where the greedy path fell behind, which leaves no legal path.
    Stranded(Swap),
}

/// Greedy's pick at this turn takes the place of the reader's.
struct Swap {
    turn: usize,
    before: Vec<usize>,
    after: Vec<usize>,
}

impl Swap {
    /// The reader's picks that it takes out.
    fn dropped(&self) -> Vec<usize> {
        let later = self.before[self.turn - 1..].iter();
        later.copied().filter(|pick| !self.after.contains(pick)).collect()
    }
}

/// A path after this many turns, or all of it.
fn first(picks: &[usize], turns: usize) -> &[usize] {
    &picks[..turns.min(picks.len())]
}

impl Exchange {
    /// `choices` runs the solver that follows the rule.
    pub fn against<M: Moves + 'static>(
        rule: &'static Rule,
        moves: M,
        choices: fn(&M) -> Vec<usize>,
    ) -> Box<dyn Challenge> {
        let (greedy, moves) = (choices(&moves), Box::new(moves));
        let mut exchange =
            Self { moves, rule, greedy, own: Vec::new(), steps: Vec::new(), broken: None };
        exchange.plan();
        Box::new(exchange)
    }

    /// Whether the reader has a pick left to make.
    fn is_open(&self) -> bool {
        !self.moves.options(self.moves.position(&self.own)).is_empty()
    }

    /// The reader's lead after this many turns, and greedy's.
    fn leads(&self, turns: usize) -> (i32, i32) {
        (self.moves.lead(first(&self.own, turns)), self.moves.lead(first(&self.greedy, turns)))
    }

    /// The later picks stay if they lead past greedy's. So does a last pick that it doesn't replace.
    fn swap(&self, before: Vec<usize>, turn: usize) -> Swap {
        let mut after = first(&self.greedy, turn).to_vec();
        let position = self.moves.position(&after);
        let later = &before[turn.min(before.len() - 1)..];
        after.extend(later.iter().filter(|&&pick| self.moves.target(pick) > position));
        Swap { turn, before, after }
    }

    /// Whether the pick after the exchanged one can still be made.
    fn is_legal(&self, Swap { turn, after, .. }: &Swap) -> bool {
        let position = self.moves.position(&after[..*turn]);
        after.get(*turn).is_none_or(|&next| self.moves.permits(position, next))
    }

    fn is_safe(&self, swap: &Swap) -> bool {
        self.is_legal(swap) && self.moves.worth(&swap.after) >= self.moves.worth(&swap.before)
    }

    fn plan(&mut self) {
        let is_finished = self.moves.is_finished(&self.own);
        // A longer greedy path can still lose its lead after the reader's has ended.
        let turns = self.own.len().max(if is_finished { self.greedy.len() } else { 0 });
        let is_behind = |&turn: &usize| self.leads(turn).1 < self.leads(turn).0;
        let behind = (1..=turns).find(is_behind);
        let compared = behind.map_or(turns, |turn| turn.max(self.own.len()));
        self.steps = (1..=compared).map(Step::Compare).collect();
        self.broken = behind.map(|turn| (turn, turn));
        match behind {
            _ if !is_finished || self.moves.is_finished(&[]) => {}
            None => self.plan_exchanges(),
            Some(turn) if turn <= self.own.len().min(self.greedy.len()) => {
                let swap = self.swap(self.own.clone(), turn);
                if !self.is_legal(&swap) {
                    self.steps.push(Step::Stranded(swap));
                }
            }
            Some(_) => {}
        }
    }

    fn plan_exchanges(&mut self) {
        self.steps.push(Step::Ahead);
        let mut path = self.own.clone();
        for turn in 1..=self.greedy.len() {
            let swap = self.swap(path, turn);
            let is_safe = self.is_safe(&swap);
            path = swap.after.clone();
            self.steps.push(Step::Swap(swap));
            if !is_safe {
                self.broken = Some((self.steps.len(), turn));
                return;
            }
        }
    }

    /// Replaces the reader's picks, up to the first that is illegal.
    fn take(&mut self, picks: &[usize]) -> Result<(), Error> {
        self.own.clear();
        picks.iter().try_for_each(|&pick| {
            self.moves.check(&self.own, pick)?;
            self.own.push(pick);
            Ok(())
        })
    }

    /// Against a wrong rule, the best pick. Against a right one, the longest that is not greedy's.
    fn suggestion(&self, best: &[Option<i32>]) -> Option<usize> {
        let Self { moves, own, greedy, rule, .. } = self;
        moves.options(moves.position(own)).into_iter().max_by_key(|&pick| {
            let target = moves.target(pick);
            let worth =
                best[target].map(|rest| if rule.is_right { 0 } else { rest + moves.gain(pick) });
            (worth, moves.is_goal(target), greedy.get(own.len()) != Some(&pick), target)
        })
    }

    /// A path as the reader sees it.
    fn spelled(&self, picks: &[usize]) -> String {
        match self.moves.words().picks_cells {
            true => joined(&[&[0], picks].concat(), " → "),
            false if picks.is_empty() => "none yet".into(),
            false => joined(picks, ", "),
        }
    }

    /// What the reader's picks are called.
    fn own_name(&self) -> String {
        let words = self.moves.words();
        if words.picks_cells { "Your path".into() } else { format!("Your {}s", words.unit) }
    }
}

impl Challenge for Exchange {
    fn board(&self) -> &dyn Board {
        &*self.moves
    }

    fn follow(&mut self, path: &[usize]) -> Result<(), Error> {
        let taken = match path {
            _ if !self.moves.words().picks_cells => {
                self.take(path).or_else(|_| self.take(&self.moves.arranged(path)))
            }
            [] => self.take(&[]),
            [0, picks @ ..] => self.take(picks),
            [start, ..] => Err(Error::new(format!("It must start on index 0, not on {start}."))),
        };
        self.plan();
        taken
    }

    fn pick(&mut self, pick: usize) -> Result<(), Error> {
        if self.moves.is_finished(&self.own) {
            return Err(Error::new("You are at the end. To try another way, use Undo."));
        }
        self.moves.check(&self.own, pick)?;
        self.own.push(pick);
        self.plan();
        Ok(())
    }

    fn suggest(&mut self) {
        let best = self.moves.best_worths();
        while best[0].is_some() && best[self.moves.position(&self.own)].is_none() {
            self.own.pop();
        }
        while let Some(pick) = self.suggestion(&best) {
            self.own.push(pick);
        }
        self.plan();
    }

    fn status(&self) -> ChallengeStatus {
        let start = self.moves.words().picks_cells.then_some(0);
        // The exchanges change the path in the picture, and not this one.
        let name = if self.is_open() { self.own_name() } else { "You picked".into() };
        ChallengeStatus {
            path: start.into_iter().chain(self.own.iter().copied()).collect(),
            label: format!("{name}: {}", self.spelled(&self.own)),
            picks: self.own.len(),
            is_ready: !self.is_open(),
            step: self.own.len(),
            break_step: self.broken.map(|(step, _)| step),
        }
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn chapters(&self) -> Vec<usize> {
        let opens = |step: &usize| matches!(self.steps[step - 1], Step::Compare(1) | Step::Ahead);
        (1..=self.steps.len()).filter(opens).collect()
    }

    fn scene(&self, step: usize) -> SceneBuilder<'_> {
        let mut scene = SceneBuilder::default();
        self.narrate(&mut scene, step);
        self.draw(&mut scene, step);
        scene
    }
}
