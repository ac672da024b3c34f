use crate::engine::checkpoints::STRIDE;
use crate::engine::frame::Frame;
use crate::engine::scene::Window;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::problems::shared::judged::MOST_STEPS;
use crate::problems::solver::Solver;
use crate::problems::{PROBLEMS, catalogue::solvers};

/// The pattern at a size at which the solver passes two checkpoints, or else at its largest.
fn long_input(problem: &Problem, solver: &Solver, pattern: &str) -> Input {
    let most = problem.format.most.min(1 << 14) as u32;
    let of_size =
        |size: u32| problem.samples().generate(problem.format, pattern, size.min(most), 1).unwrap();
    let is_long = |input: &Input| solver.trace(input.clone()).unwrap().length() > 2 * STRIDE + 2;
    (6..14).map(|power| of_size(1 << power)).find(is_long).unwrap_or(of_size(most))
}

#[test]
fn seeking_gives_the_whole_frame_that_playing_does() {
    for (problem, solver) in solvers() {
        let seeded = problem.samples().patterns.iter().filter(|pattern| pattern.seeded);
        for pattern in seeded.map(|pattern| pattern.id).chain([problem.samples().worst]) {
            let input = long_input(problem, solver, pattern);
            let trace = solver.trace(input.clone()).unwrap();
            if trace.length() > MOST_STEPS && solver.wrong {
                continue;
            }
            let mut step = 0;
            (solver.replay)(input).play(&mut |scene, work, board| {
                let is_near_checkpoint = (step + 20) % STRIDE < 40 && step < 4 * STRIDE;
                if is_near_checkpoint || step % 197 == 0 || step + 50 > trace.length() {
                    let case = format!("{} on {pattern} at step {step}", solver.id);
                    let overview = scene.overview(board.size(), 50);
                    assert_eq!(trace.overview(step, 50).unwrap(), overview, "{case}");
                    let mut sought = trace.frame(step).unwrap();
                    sought.scene.chapter.clear();
                    assert_eq!(
                        sought,
                        Frame::of(step, work, scene, board, Window::DEFAULT),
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
fn every_pattern_is_good_input_from_one_item_to_the_limit_and_no_further() {
    for problem in PROBLEMS {
        let most = problem.format.most as u32;
        for pattern in problem.samples().patterns {
            for size in [1, 2, 3, most] {
                let input =
                    problem.samples().generate(problem.format, pattern.id, size, 1).unwrap();
                assert_eq!(input.nums.len(), size as usize * problem.format.width());
                assert_eq!(
                    problem.format.check(&input),
                    Ok(()),
                    "{} {}",
                    problem.number,
                    pattern.id
                );
            }
            assert!([0, most + 1].iter().all(|&size| {
                problem.samples().generate(problem.format, pattern.id, size, 1).is_err()
            }));
        }
    }
}

#[test]
fn at_full_size_the_fastest_solver_is_linear_and_its_frames_are_small() {
    for problem in PROBLEMS {
        let (size, solver) = (problem.format.most.min(100_000), problem.solvers.last().unwrap());
        for pattern in problem.samples().patterns {
            let trace = solver.trace(pattern.sized(size as u32, 1)).unwrap();
            assert!(trace.total_work() <= 5 * size, "{} {}", solver.id, pattern.id);
            for step in [0, trace.length() / 2, trace.length() - 2, trace.length() - 1] {
                let json = serde_json::to_string(&trace.frame(step).unwrap()).unwrap();
                assert!(json.len() < 20_000, "{} {} at {step}", solver.id, pattern.id);
            }
        }
    }
}
