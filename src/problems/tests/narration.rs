use super::brute_force::small_inputs;
use crate::engine::frame::Frame;
use crate::engine::scene::Insets;
use crate::problems::catalogue::{named, solvers};
use crate::problems::input::Input;

pub fn frames(id: &str, nums: &[i32], params: &[i32]) -> Vec<Frame> {
    let input = Input::new(nums.iter().copied(), params);
    named(id).unwrap().1.trace(input).unwrap().frames().unwrap()
}

/// The events between the first frame and the last. Links hold step numbers, so these never change.
pub fn events(id: &str, nums: &[i32], params: &[i32]) -> String {
    let names = Vec::from_iter(frames(id, nums, params).into_iter().map(|frame| frame.event));
    names[1..names.len() - 1].join(" ")
}

#[test]
fn every_frame_has_a_name_a_sentence_the_same_rows_and_insets_and_bands_that_keep_apart() {
    for (problem, solver) in solvers() {
        for input in small_inputs(problem).into_iter().rev().step_by(11) {
            let frames = solver.trace(input.clone()).unwrap().frames().unwrap();
            for Frame { event, say, scene, .. } in &frames {
                let case = format!("{} on {input:?}: {say}", solver.id);
                assert!(!event.is_empty() && say.ends_with('.'), "{case}");
                assert_eq!(scene.rows.len(), frames[0].scene.rows.len(), "{case}");
                let kinds = |insets: &Insets| {
                    let lanes =
                        insets.lanes.as_ref().map(|lanes| (lanes.count, lanes.past_end.len()));
                    let rows = insets.tree.as_ref().map(|tree| tree.rows);
                    (lanes, insets.strips.len(), insets.groups.is_some(), rows)
                };
                assert_eq!(kinds(&scene.insets), kinds(&frames[0].scene.insets), "{case}");
                let covering = |cell| {
                    scene.bands.iter().filter(move |at| (at.first..=at.last).contains(&cell))
                };
                assert!((0..scene.size).all(|cell| covering(cell).count() < 2), "{case}");
            }
        }
    }
}
