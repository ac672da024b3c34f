use super::brute_force::small_inputs;
use crate::engine::frame::Frame;
use crate::problems::catalogue::{named, solvers};
use crate::problems::input::Input;

fn frames(id: &str, nums: &[i32], params: &[i32]) -> Vec<Frame> {
    let input = Input::new(nums.iter().copied(), params);
    named(id).unwrap().1.trace(input).unwrap().frames().unwrap()
}

#[test]
fn a_wrong_solver_is_crossed_out_only_where_it_is_wrong() {
    let verdict_on = |nums: &[i32]| {
        let verdict = frames("full-jump", nums, &[]).pop().unwrap().scene.verdict.unwrap();
        (verdict.text, verdict.success)
    };
    assert_eq!(verdict_on(&[1, 0]), ("Right this time: the end can be reached".into(), true));
    assert_eq!(verdict_on(&[2, 2, 0, 0]), ("It claims: the end can't be reached".into(), false));
}

#[test]
fn every_frame_has_a_name_a_sentence_the_same_rows_and_bands_that_keep_apart() {
    for (problem, solver) in solvers() {
        for input in small_inputs(problem).into_iter().rev().step_by(11) {
            let frames = solver.trace(input.clone()).unwrap().frames().unwrap();
            for Frame { event, say, scene, .. } in &frames {
                let case = format!("{} on {input:?}: {say}", solver.id);
                assert!(!event.is_empty() && say.ends_with('.'), "{case}");
                assert_eq!(scene.rows.len(), frames[0].scene.rows.len(), "{case}");
                let covering = |cell| {
                    scene.bands.iter().filter(move |at| (at.first..=at.last).contains(&cell))
                };
                assert!((0..scene.size).all(|cell| covering(cell).count() < 2), "{case}");
            }
        }
    }
}

/// Links hold step numbers.
#[test]
fn the_steps_of_a_run_never_change() {
    let events = |id, nums: &[i32], params: &[i32]| {
        let names = Vec::from_iter(frames(id, nums, params).into_iter().map(|frame| frame.event));
        names[1..names.len() - 1].join(" ")
    };
    assert_eq!(
        events("memo", &[2, 1, 1, 0], &[]),
        "call call call base-case return return memo-hit return"
    );
    assert_eq!(events("table", &[2, 1, 0, 0], &[]), "improve improve no-better skip skip skip");
    assert_eq!(
        events("1024-levels", &[1, 3, 0, 2], &[3]),
        "fold fold extend close-level extend keep close-level"
    );
    assert_eq!(events("1326-levels", &[1, 0, 0], &[]), "fold fold fold extend close-level keep");
    assert_eq!(
        events("1871-bfs", &[0, 1, 0, 0], &[1, 2]),
        "take blocked discover take discover take"
    );
    assert_eq!(
        events("1306-bfs", &[1, 1, 0], &[0]),
        "take blocked discover take seen discover take"
    );
    assert_eq!(
        events("1345-bfs", &[5, 5], &[]),
        "group group take blocked discover seen seen empty-group take"
    );
    assert_eq!(events("1696-dp", &[1, -1, 2], &[2]), "improve improve no-better");
    assert_eq!(events("1696-deque", &[1, -1, 2], &[1]), "fill join expire fill evict join");
}

#[test]
fn the_memo_counts_its_calls_and_those_that_it_saves() {
    let told = frames("memo", &[4, 3, 2, 1, 0], &[]);
    let hit =
        told.iter().rfind(|frame| frame.event == "memo-hit" && frame.vars.get("j") == Some(2));
    assert!(hit.unwrap().say.contains("a subtree of 4 calls"));
    let end = told.last().unwrap();
    assert!(end.say.ends_with("It took 11 calls. Plain recursion would have made 16."));
    assert_eq!(end.work, 11);
}

#[test]
fn the_memo_needs_no_native_stack() {
    let solve = || named("memo").unwrap().1.solve(Input::of_lengths(&[1; 30_000])).unwrap();
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    assert_eq!(small_stack.spawn(solve).unwrap().join().unwrap().path.unwrap().len(), 30_000);
}

#[test]
fn the_deque_always_falls_from_front_to_back() {
    let (problem, solver) = named("1696-deque").unwrap();
    for input in small_inputs(problem).into_iter().step_by(3) {
        for frame in solver.trace(input).unwrap().frames().unwrap() {
            let held =
                frame.scene.rows[1].values.iter().filter_map(|text| text.parse::<i32>().ok());
            assert!(held.is_sorted_by(|front, back| front > back));
        }
    }
}

#[test]
fn intervals_in_a_lane_never_overlap_and_every_chosen_one_is_drawn() {
    for (problem, solver) in solvers().filter(|(problem, _)| problem.disguise.is_some()) {
        for input in problem.samples.patterns.iter().map(|pattern| pattern.sized(30, 1)) {
            let trace = solver.trace(input).unwrap();
            let lanes = Vec::from_iter(
                trace.frames().unwrap().into_iter().map(|frame| frame.scene.lanes.unwrap()),
            );
            for bars in lanes.iter().map(|lanes| &lanes.bars) {
                for (at, one) in bars.iter().enumerate() {
                    assert!(one.lane < lanes[0].count);
                    assert!(
                        bars[..at]
                            .iter()
                            .all(|other| other.lane != one.lane || other.last <= one.first)
                    );
                }
            }
            let drawn = Vec::from_iter(lanes.last().unwrap().bars.iter().map(|bar| bar.id));
            assert!(trace.result().path.iter().flatten().all(|id| drawn.contains(id)));
        }
    }
}
