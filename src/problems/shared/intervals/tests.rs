use crate::engine::scene::{Bar, Lanes, Window};
use crate::problems::catalogue::solvers;
use crate::problems::input::Input;
use crate::problems::tests::BruteForce;
use crate::solution::Answer;

/// The rule of a problem whose ways are sets of intervals.
pub trait Covering: Sync {
    /// Its intervals, and the end of its line.
    fn intervals(input: &Input) -> (Vec<(i32, i32)>, i32);
}

impl<Rules: Covering> BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        let spans = |&(first, last): &(i32, i32)| first <= from as i32 && to as i32 <= last;
        from < to && Self::intervals(input).0.iter().any(spans)
    }

    fn best_of(&self, _: &Input, ways: &[Vec<usize>]) -> Answer {
        Answer::Jumps(ways.iter().map(Vec::len).min())
    }

    fn every_way(&self, input: &Input) -> Vec<Vec<usize>> {
        let (all, end) = Self::intervals(input);
        let subset = |mask: usize| Vec::from_iter((0..all.len()).filter(|id| mask >> id & 1 == 1));
        let covers = |chosen: &Vec<usize>| {
            (0..end).all(|point| chosen.iter().any(|&id| all[id].0 <= point && point < all[id].1))
        };
        (0..1 << all.len()).map(subset).filter(covers).collect()
    }

    fn as_way(&self, mut path: Vec<usize>) -> Vec<usize> {
        path.sort();
        path
    }
}

#[test]
fn every_interval_of_a_short_input_is_drawn_and_those_in_a_lane_never_overlap() {
    for (problem, solver) in solvers().filter(|(problem, _)| problem.line.is_some()) {
        let past_the_end = Input::new([0, 4, 7, 9, 2, 8], &[5]);
        let patterns = problem.samples().patterns.iter().map(|pattern| pattern.sized(30, 1));
        for input in patterns.chain([past_the_end]) {
            let count = input.nums.len() / problem.format.width();
            let trace = solver.trace(input).unwrap();
            for step in 0..trace.length() {
                let frame = trace.frame_in(step, Window { cells: 200, first: None }).unwrap();
                let Lanes { bars, past_end, count: lanes, .. } = frame.scene.insets.lanes.unwrap();
                assert_eq!(bars.len() + past_end.len(), count);
                for (at, one) in bars.iter().enumerate() {
                    let is_apart = |other: &Bar| {
                        other.lane != one.lane || other.last <= one.first || one.last <= other.first
                    };
                    assert!(one.lane.unwrap() < lanes && bars[..at].iter().all(is_apart));
                }
            }
        }
    }
}
