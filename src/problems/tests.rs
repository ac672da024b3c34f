//! What must hold for every solver of every problem, right or wrong.

use super::catalogue::{named, solvers};
use super::forward::generate::{Dice, every_array};
use super::forward::rules::Nums;
use super::solver::Solver;
use crate::engine::checkpoints::STRIDE;
use crate::engine::frame::Frame;
use crate::engine::scene::Window;

/// A random array on which the solver passes two checkpoints. With `blocked`, it ends in zeros.
fn long_array(solver: &Solver, highest: u32, blocked: bool) -> Vec<u32> {
    let of_size = |size: usize| {
        let (mut dice, open) = (Dice::new(highest, 0), size - if blocked { 20 } else { 0 });
        (0..size).map(|cell| if cell < open { dice.roll(1, highest) } else { 0 }).collect()
    };
    let mut arrays = (6..).map(|power| of_size(1 << power));
    arrays.find(|nums: &Vec<u32>| solver.trace(nums).unwrap().length() > 2 * STRIDE + 2).unwrap()
}

#[test]
fn seeking_gives_the_whole_frame_that_playing_does() {
    for (_, solver) in solvers() {
        for (highest, blocked) in [(3, false), (9, true)] {
            let nums = long_array(solver, highest, blocked);
            let trace = solver.trace(&nums).unwrap();
            let mut step = 0;
            (solver.replay)(Nums::new(nums).unwrap()).play(&mut |beat, work, board| {
                let is_near_checkpoint = (step + 20) % STRIDE < 40;
                if is_near_checkpoint || step % 97 == 0 || step + 50 > trace.length() {
                    let case = format!("{} at step {step}", solver.id);
                    let overview = beat.overview(board.size(), 50);
                    assert_eq!(trace.overview(step, 50).unwrap(), overview, "{case}");
                    let mut sought = trace.frame(step).unwrap();
                    sought.scene.chapter.clear();
                    assert_eq!(
                        sought,
                        Frame::of(step, work, beat, board, Window::DEFAULT),
                        "{case}"
                    );
                }
                step += 1;
            });
            assert_eq!(step + 1, trace.length(), "{}", solver.id);
        }
    }
}

#[test]
fn a_wrong_solver_is_crossed_out_only_where_it_is_wrong() {
    let verdict_on = |nums: &[u32]| {
        let trace = named("full-jump").unwrap().1.trace(nums).unwrap();
        let verdict = trace.frame(trace.length() - 1).unwrap().scene.verdict.unwrap();
        (verdict.text, verdict.success)
    };
    assert_eq!(verdict_on(&[1, 0]), ("Right this time: the end can be reached".into(), true));
    assert_eq!(verdict_on(&[2, 2, 0, 0]), ("It claims: the end can't be reached".into(), false));
}

#[test]
fn even_a_wrong_solver_draws_only_legal_jumps() {
    for nums in (1..=4).flat_map(|length| every_array(length, 4)) {
        for (_, solver) in solvers() {
            let frames = solver.trace(&nums).unwrap().frames().unwrap();
            for arc in frames.into_iter().flat_map(|frame| frame.scene.arcs) {
                let furthest = (arc.from + nums[arc.from] as usize).min(nums.len() - 1);
                assert!(arc.from < arc.to && arc.to <= furthest, "{}: {nums:?} {arc:?}", solver.id);
            }
        }
    }
}
