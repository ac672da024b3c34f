//! Draws the reader's path on the array, and both paths on tracks under it.

use super::{Exchange, Step, Swap, first};
use crate::engine::scene::{SceneBuilder, Track, Waypoint, WaypointKind};
use crate::exercises::moves::{Drawn, Measure};
use crate::text::counted;

/// What one step shows.
#[derive(Default)]
struct Shown<'a> {
    own: &'a [usize],
    greedy: &'a [usize],
    /// The turn that it is about, counted from 1.
    turn: Option<usize>,
    swap: Option<&'a Swap>,
}

impl Exchange {
    fn shown(&self, step: usize) -> Shown<'_> {
        let (own, greedy) = (&self.own[..], &self.greedy[..]);
        let whole = Shown { own, greedy, ..Shown::default() };
        let Some(index) = step.checked_sub(1) else {
            return Shown { own, ..Shown::default() };
        };
        match self.steps.get(index) {
            Some(&Step::Compare(turn)) => {
                let (own, greedy) = (first(own, turn), first(greedy, turn));
                Shown { own, greedy, turn: Some(turn), swap: None }
            }
            Some(Step::Swap(swap) | Step::Stranded(swap)) => {
                Shown { own: &swap.after, turn: Some(swap.turn), swap: Some(swap), ..whole }
            }
            None if self.is_open() => Shown { greedy: first(greedy, own.len()), ..whole },
            Some(Step::Ahead) | None => whole,
        }
    }

    pub(super) fn draw<'a>(&'a self, scene: &mut SceneBuilder<'a>, step: usize) {
        let Shown { own, greedy, turn, swap } = self.shown(step);
        let is_illegal = swap.is_some_and(|swap| !self.is_legal(swap));
        let place = turn.map(|turn| turn - 1);
        let drawn = Drawn {
            picks: own.into(),
            current: if is_illegal { turn } else { place.filter(|&place| place < own.len()) },
            is_illegal,
            other: place.and_then(|place| greedy.get(place).copied()),
            is_open: own == self.own && self.is_open(),
        };
        let reached =
            if drawn.is_open { own.len() } else { turn.unwrap_or(step.min(1) * own.len()) };
        scene.focus = self.moves.position(first(own, reached));
        self.moves.draw(scene, drawn);

        let mut own_track = Track { is_active: true, ..self.track("You", own, turn, swap) };
        if let Some(swap) = swap {
            let dropped = swap.dropped().into_iter();
            own_track.dropped = dropped.map(|pick| self.moves.target(pick)).collect();
            if is_illegal {
                own_track.waypoints[swap.turn + 1].kind = WaypointKind::Failed;
            }
        }
        scene.add(own_track);
        scene.add(self.track(self.rule.name(), greedy, turn, swap));
    }

    /// Its bar shows the lead at `turn`, or else at its end.
    fn track(
        &self,
        name: &'static str,
        picks: &[usize],
        turn: Option<usize>,
        swap: Option<&Swap>,
    ) -> Track {
        let (words, lead) = (self.moves.words(), self.moves.lead(picks));
        let count = counted(picks.len(), words.unit);
        let summary = match words.measure {
            Measure::Score => format!("{count} · score {lead}"),
            Measure::Reach if swap.is_some() => count,
            Measure::Reach => format!("{count} · reach {lead}"),
        };
        let waypoint = |turns: usize| Waypoint {
            cell: self.moves.position(&picks[..turns]),
            kind: if turn == Some(turns) { WaypointKind::Current } else { WaypointKind::Plain },
        };
        let bar = self.moves.lead(first(picks, turn.unwrap_or(picks.len())));
        Track {
            name,
            summary,
            is_active: false,
            reach: (words.measure == Measure::Reach).then_some(bar as usize),
            waypoints: (0..=picks.len()).map(waypoint).collect(),
            dropped: Vec::new(),
        }
    }
}
