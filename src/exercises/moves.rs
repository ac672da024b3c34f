//! A problem as a game that is played one pick at a time, from left to right.
//!
//! A pick is a cell to jump to, or an interval to take. The position is the furthest point so far.

use crate::engine::scene::{ArcKind, Board, Fan, MarkKind, Route, SceneBuilder, Tone};
use crate::error::Error;
use crate::text::capitalised;

/// What it means for one path to be ahead of another.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Reach,
    Score,
}

#[derive(Clone, Copy)]
pub struct Words {
    /// What a path is counted in, what one turn is called, and what is picked.
    pub unit: &'static str,
    pub turn: &'static str,
    pub pick: &'static str,
    pub measure: Measure,
    /// Whether the picks are the cells that are stood on. A path then begins with index 0.
    pub picks_cells: bool,
    /// Tells the reader what to do next.
    pub prompt: &'static str,
}

impl Words {
    pub const fn of_jumps(measure: Measure) -> Self {
        let prompt = "Pick a cell in range.";
        Self { unit: "jump", turn: "jump", pick: "index", measure, picks_cells: true, prompt }
    }

    pub fn name(&self, pick: usize) -> String {
        format!("{} {pick}", self.pick)
    }
}

/// What to draw of a path.
pub struct Drawn {
    pub picks: Vec<usize>,
    /// The place in `picks` that the step is about, and whether that pick is illegal.
    pub current: Option<usize>,
    pub is_illegal: bool,
    /// What another path picked at that turn.
    pub other: Option<usize>,
    /// Whether the reader is to pick next.
    pub is_open: bool,
}

/// The methods' defaults suit a game of jumps.
pub trait Moves: Board + Send + Sync {
    fn words(&self) -> Words;

    /// How far ahead a path is, by its words' measure.
    fn lead(&self, picks: &[usize]) -> i32;

    /// A sentence with the numbers that permit this pick, or that rule it out.
    fn explain(&self, position: usize, pick: usize) -> String;

    /// How many things there are to pick.
    fn count(&self) -> usize {
        self.size()
    }

    /// The point to which a pick leads.
    fn target(&self, pick: usize) -> usize {
        pick
    }

    fn permits(&self, position: usize, pick: usize) -> bool {
        self.allows(position, pick)
    }

    /// What a pick adds to a path's worth. More is better.
    fn gain(&self, _pick: usize) -> i32 {
        -1
    }

    /// The picks in an order in which they can be made, where the game lets that be chosen.
    fn arranged(&self, picks: &[usize]) -> Vec<usize> {
        picks.into()
    }

    fn draw<'a>(&'a self, scene: &mut SceneBuilder<'a>, drawn: Drawn);
}

/// These are not methods of the trait, which would give the script a copy of each for every game.
impl dyn Moves + '_ {
    pub fn position(&self, picks: &[usize]) -> usize {
        picks.iter().map(|&pick| self.target(pick)).max().unwrap_or(0)
    }

    pub fn is_finished(&self, picks: &[usize]) -> bool {
        self.is_goal(self.position(picks))
    }

    /// `None` for a path that doesn't get to the end.
    pub fn worth(&self, picks: &[usize]) -> Option<i32> {
        self.is_finished(picks).then(|| picks.iter().map(|&pick| self.gain(pick)).sum())
    }

    /// The picks that lead on from a position.
    pub fn options(&self, position: usize) -> Vec<usize> {
        let leads_on = |&pick: &usize| self.target(pick) > position && self.permits(position, pick);
        (0..self.count()).filter(leads_on).collect()
    }

    /// For each position, the most that the rest of a path can be worth.
    pub fn best_worths(&self) -> Vec<Option<i32>> {
        let mut best = vec![None; self.size()];
        for position in (0..self.size()).rev() {
            let through = |pick: usize| Some(self.gain(pick) + best[self.target(pick)]?);
            let onward = self.options(position).into_iter().filter_map(through).max();
            best[position] = if self.is_goal(position) { Some(0) } else { onward };
        }
        best
    }

    pub fn check_exists(&self, pick: usize) -> Result<(), Error> {
        if pick < self.count() {
            return Ok(());
        }
        let [name, last] = [pick, self.count() - 1].map(|pick| self.words().name(pick));
        Err(Error::new(format!("There is no {name}. The last is {last}.")))
    }

    /// Refuses a pick that can't follow these, with the cause.
    pub fn check(&self, picks: &[usize], pick: usize) -> Result<(), Error> {
        self.check_exists(pick)?;
        let (words, position) = (self.words(), self.position(picks));
        let name = words.name(pick);
        Err(Error::new(match words.picks_cells {
            true if pick == position => format!("You are already on {name}."),
            true if pick < position => {
                format!("{} is behind you, and jumps only go forward.", capitalised(&name))
            }
            false if picks.contains(&pick) => format!("You have taken {name} already."),
            _ if self.permits(position, pick) => return Ok(()),
            _ => self.explain(position, pick),
        }))
    }

    /// Why Play refuses a jump, if it does.
    pub fn objection_to_jump(&self, from: usize, to: usize) -> Option<String> {
        let advice = if to < from { " Use Undo to go back." } else { "" };
        self.check(&[from], to).err().map(|refusal| refusal.message + advice)
    }

    /// The `draw` of a game of jumps.
    pub fn draw_jumps(&self, scene: &mut SceneBuilder, drawn: Drawn) {
        let Drawn { picks, current, is_illegal, other, is_open } = drawn;
        let (position, mut stops) = (self.position(&picks), [&[0], &picks[..]].concat());
        if let Some(place) = current {
            let (from, to) = (stops[place], stops[place + 1]);
            let label = if is_illegal { "too far".into() } else { format!("jump {}", place + 1) };
            scene.mark(to, if is_illegal { MarkKind::Failed } else { MarkKind::Current });
            scene.jump = Some((from, to, label));
            if is_illegal {
                stops.truncate(place + 1);
            }
        }
        if let Some(cell) = other {
            scene.mark(cell, MarkKind::Compared);
        }
        scene.add(Route(stops.into(), ArcKind::Choice));
        let (last, furthest) = (self.size() - 1, self.options(position).pop());
        match furthest.filter(|_| is_open) {
            Some(furthest) => {
                scene.token = Some(position);
                scene.fans.push(Fan { from: position, nearest: position + 1, furthest });
                scene.band(0, position, Tone::Plain, "");
                scene.band(position + 1, furthest, Tone::Fresh, "in range");
                scene.band(furthest + 1, last, Tone::Plain, "");
            }
            None => scene.band(0, last, Tone::Plain, ""),
        }
    }
}
