//! What a problem supplies, so that it can be played.
//!
//! A path is the cells stood on so far, from the start, or the intervals taken so far.

use crate::engine::scene::{ArcKind, Board, Choices, Fan, MarkKind, Route, SceneBuilder, Stops};
use crate::engine::scene::{Tone, Zone, Zones};
use crate::problems::shared::search::drawing::LONGEST_TRAIL;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// As few picks as can be.
    Fewest,
    /// Any path that gets there.
    Arrive,
    /// The largest sum of the cells.
    Score,
}

/// How a game speaks.
pub struct Terms {
    pub aim: Aim,
    /// What is taken, in a game whose picks are not jumps.
    pub interval: Option<&'static str>,
    /// Whether some input has no solution.
    pub may_be_impossible: bool,
    /// A first hint, which suits any position.
    pub advice: &'static str,
}

/// What to draw of a path.
pub struct Shown<'a> {
    pub path: &'a [usize],
    /// Whether the reader is to pick next.
    pub is_open: bool,
    /// The pick that a hint names.
    pub hinted: Option<usize>,
    /// The place in `path` of the pick that cost.
    pub costly: Option<usize>,
}

pub fn standing(path: &[usize]) -> usize {
    path[path.len() - 1]
}

/// The methods' defaults suit a game of jumps.
pub trait Playable: Board {
    fn terms(&self) -> &'static Terms;

    /// Why a pick that exists can't follow this path, if it can't.
    fn objection(&self, path: &[usize], pick: usize) -> Option<String>;

    /// The best picks with which to finish a path, if any can.
    fn best_rest(&self, path: &[usize]) -> Option<Vec<usize>>;

    /// Where the reader is, and what they may do.
    fn situation(&self, path: &[usize]) -> String;

    /// Why there is no solution, given the `furthest` of the solver's result.
    fn obstacle(&self, furthest: usize) -> String {
        let last = self.size() - 1;
        format!("No path gets past index {furthest}, so the last index, {last}, can't be reached.")
    }

    /// The path before any pick.
    fn opening(&self) -> Vec<usize> {
        vec![0]
    }

    /// How many things there are to pick.
    fn pick_count(&self) -> usize {
        self.size()
    }

    fn has_arrived(&self, path: &[usize]) -> bool {
        self.is_goal(standing(path))
    }

    /// The furthest target, where a cell may jump to the next and to each up to that one.
    fn fan(&self, _cell: usize) -> Option<usize> {
        None
    }

    /// Draws the path, unless it is one of jumps.
    fn draw_intervals<'a>(&'a self, _scene: &mut SceneBuilder<'a>, _shown: &Shown<'a>) {}

    /// Adds what the cells show, if that is not their values.
    fn draw_cells(&self, _scene: &mut SceneBuilder) {}
}

/// These are not methods of the trait, which would give the script a copy of each for every game.
impl<'a> dyn Playable + 'a {
    pub fn draw_jumps(&'a self, scene: &mut SceneBuilder<'a>, shown: &Shown<'a>) {
        let (path, at) = (shown.path, standing(shown.path));
        (scene.token, scene.focus) = (Some(at), shown.hinted.unwrap_or(at));
        let skipped = if shown.is_open { path.len().saturating_sub(LONGEST_TRAIL + 1) } else { 0 };
        scene.add(Route(path[skipped..].into(), ArcKind::Trail));
        if let Some(place) = shown.costly {
            let (from, to) = (path[place - 1], path[place]);
            (scene.jump, scene.focus) = (Some((from, to, "cost you".into())), from);
            scene.mark(to, MarkKind::Failed);
        }
        if let Some(to) = shown.hinted {
            scene.jump = Some((at, to, "hint".into()));
            scene.mark(to, MarkKind::Compared);
        }
        if shown.is_open {
            self.draw_choices(scene, at);
        } else {
            scene.add(Stops(path.into()));
        }
    }

    fn draw_choices(&'a self, scene: &mut SceneBuilder<'a>, at: usize) {
        scene.mark(at, MarkKind::Current);
        match self.fan(at) {
            Some(furthest) if furthest > at => {
                scene.fans.push(Fan { from: at, nearest: at + 1, furthest });
            }
            _ => scene.add(Choices(at, Box::new(move |to| self.allows(at, to)))),
        }
        scene.add(Zones(Box::new(move |cell| match cell != at && self.allows(at, cell) {
            true => Some(Zone::new(Tone::Fresh, "in range")),
            false => Some(Zone::new(Tone::Plain, "")),
        })));
    }
}
