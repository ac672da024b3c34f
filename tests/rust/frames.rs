use jump_game::{Algorithm, Frame, trace};
use proptest::prelude::*;
use serde_json::Value;

use crate::arrays::{all_small, distances, is_legal, random, seeded};

fn frames(algorithm: Algorithm, nums: &[u32]) -> Vec<Frame> {
    let run = trace(algorithm, nums).unwrap();
    (0..run.length()).map(|step| run.frame(step).unwrap()).collect()
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Every arc is a legal jump, and every band says something true of each cell in it.
fn pictures_are_truthful(nums: &[u32]) {
    let distances = distances(nums);
    for &algorithm in Algorithm::ALL {
        for frame in frames(algorithm, nums) {
            let case = format!("{algorithm:?} on {nums:?} at step {}", frame.step);
            let scene = serde_json::to_value(&frame.scene).unwrap();
            assert!(frame.say.ends_with('.') && !frame.say.contains('`'), "{case}");
            for arc in scene["arcs"].as_array().unwrap() {
                assert!(is_legal(nums, index(&arc["from"]), index(&arc["to"])), "{case}: {arc}");
            }
            let mut free_from = 0;
            for band in scene["bands"].as_array().unwrap() {
                let (first, last) = (index(&band["first"]), index(&band["last"]));
                assert!(first >= free_from, "{case}: {band} overlaps");
                free_from = last + 1;
                let label = band["label"].as_str().unwrap();
                let claimed = label.split(' ').next().unwrap().parse::<usize>().ok();
                let holds = |&actual: &Option<usize>| match band["tone"].as_str().unwrap() {
                    "blocked" => actual.is_none(),
                    "plain" => true,
                    _ => actual.is_some() && claimed.is_none_or(|jumps| actual == Some(jumps)),
                };
                assert!(distances[first..=last].iter().all(holds), "{case}: {band}");
            }
        }
    }
}

#[test]
fn every_small_array_is_drawn_truthfully() {
    all_small(4).for_each(|nums| pictures_are_truthful(&nums));
}

/// The DP as it is listed, noting `(i, j)` and the work after every step.
fn dp_played_straight(nums: &[u32]) -> Vec<(Option<usize>, Option<usize>)> {
    let cells = (0..nums.len()).map(|i| (Some(i), None));
    let pairs = (1..nums.len()).flat_map(|i| (0..i).map(move |j| (Some(i), Some(j))));
    cells.chain(pairs).collect()
}

/// The BFS as it is listed, noting `level`, `currentMax`, `nextMax` and `i` after every step.
fn bfs_played_straight(nums: &[u32]) -> Vec<[usize; 4]> {
    let mut steps = Vec::new();
    let (mut level, mut current_max, mut next_max, mut i) = (0, 0, 0, 0);
    while nums.len() > 1 && i <= current_max {
        level += 1;
        steps.push([level, current_max, next_max, i]);
        while i <= current_max {
            next_max = next_max.max(i + nums[i] as usize);
            steps.push([level, current_max, next_max, i]);
            if next_max >= nums.len() - 1 {
                return steps;
            }
            i += 1;
        }
        current_max = next_max;
    }
    steps
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn arrays_wider_than_the_window_are_drawn_truthfully(nums in random(70)) {
        pictures_are_truthful(&nums);
    }

    #[test]
    fn seeking_the_bfs_across_checkpoints_equals_playing_it(
        nums in prop::collection::vec(1..4u32, 6000..9000),
    ) {
        let played = bfs_played_straight(&nums);
        let run = trace(Algorithm::Bfs, &nums).unwrap();
        prop_assert_eq!(run.length(), played.len() + 2);
        for (before, expected) in played.iter().enumerate().rev() {
            let vars = run.frame(before + 1).unwrap().vars;
            let sought = ["level", "currentMax", "nextMax", "i"].map(|name| vars.get(name).unwrap());
            prop_assert_eq!(&sought, expected);
        }
    }

    #[test]
    fn seeking_the_dp_across_checkpoints_equals_playing_it(
        nums in prop::collection::vec(0..6u32, 100..140),
    ) {
        let played = dp_played_straight(&nums);
        let run = trace(Algorithm::Dp, &nums).unwrap();
        prop_assert_eq!(run.length(), played.len() + 2);
        for (before, &expected) in played.iter().enumerate().rev() {
            let frame = run.frame(before + 1).unwrap();
            prop_assert_eq!((frame.vars.get("i"), frame.vars.get("j")), expected);
            prop_assert_eq!(frame.work, before + 1);
        }
    }
}

#[test]
fn a_run_that_ends_on_a_checkpoint_has_all_its_frames() {
    for cells in [4095, 4096, 4097, 8192] {
        let run = trace(Algorithm::Greedy, &vec![1; cells]).unwrap();
        assert_eq!(run.length(), cells + 2);
        assert_eq!(run.frame(cells).unwrap().vars.get("i"), Some(cells - 1));
        assert_eq!(run.frame(cells + 1).unwrap().work, cells);
    }
}

/// Step numbers are in links, so these must never change.
#[test]
fn steps_are_numbered_as_promised() {
    let work = |id: &str, nums: &[u32]| -> Vec<usize> {
        frames(id.parse().unwrap(), nums).iter().map(|frame| frame.work).collect()
    };
    assert_eq!(work("greedy", &[2, 3, 1, 1, 4]), [0, 1, 2, 3, 4, 5, 5]);
    assert_eq!(work("greedy", &[1, 0, 1, 1]), [0, 1, 2, 3, 3]);
    assert_eq!(work("bfs", &[2, 3, 1, 1, 4]), [0, 0, 1, 1, 2, 2]);
    assert_eq!(work("bfs", &[0, 1]), [0, 0, 1, 1]);
    assert_eq!(work("bfs", &[0]), [0, 0]);
    assert_eq!(work("dp", &[1, 1, 1]), [0, 1, 2, 3, 4, 5, 6, 6]);
    assert_eq!(work("queue", &[2, 1, 0]), [0, 1, 2, 3, 4, 5, 6, 6]);
    assert_eq!(work("sweep", &[2, 3, 1, 1, 4]), [0, 1, 2, 3, 4, 4]);
    assert_eq!(work("goal", &[2, 3, 1, 1, 4]), [0, 1, 2, 3, 4, 4]);
}

#[test]
fn the_dp_does_not_credit_a_cell_with_an_earlier_cells_jump() {
    let pair = |frame: &Frame| (frame.vars.get("j"), frame.vars.get("i")) == (Some(1), Some(3));
    let frame = frames(Algorithm::Dp, &[3, 0, 0, 0]).into_iter().find(pair).unwrap();
    assert!(frame.say.contains("index 1 itself can't jump to 3"), "{}", frame.say);
}

#[test]
fn an_update_names_the_old_value_and_the_true_new_one() {
    let frame = &frames(Algorithm::Greedy, &[2, 2147483647, 0])[2];
    assert!(frame.say.contains("beats 2, so longest moves to 2147483648"), "{}", frame.say);
    assert_eq!(frame.vars.get("longest"), Some(1 << 31));
}

#[test]
fn a_step_past_the_end_is_refused() {
    let error = trace(Algorithm::Bfs, &[0]).unwrap().frame(2).unwrap_err();
    assert!(error.to_string().contains("from 0 to 1"));
}

#[test]
fn events_keep_their_names() {
    let events = |algorithm, nums: &[u32]| {
        frames(algorithm, nums).iter().map(|frame| frame.event).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(events(Algorithm::Greedy, &[1, 0, 1]), "start extend keep blocked end");
    assert_eq!(events(Algorithm::Goal, &[2, 0, 1]), "start keep move-goal end");
    assert_eq!(
        events(Algorithm::Dp, &[2, 1, 0]),
        "start extend keep keep improve improve no-better end"
    );
    assert_eq!(events(Algorithm::Dp, &[0, 0]), "start keep extend skip end");
    assert_eq!(
        events(Algorithm::Queue, &[2, 1, 0]),
        "start take discover discover take seen take end"
    );
    assert_eq!(events(Algorithm::Bfs, &[1, 0, 0]), "start open-level extend open-level keep end");
    assert_eq!(
        events(Algorithm::Sweep, &[2, 2, 0, 0, 0]),
        "start close-level extend close-level blocked end"
    );
}

#[test]
fn a_level_has_one_count_in_its_chapter_and_on_its_band() {
    for nums in all_small(4) {
        for frame in [Algorithm::Bfs, Algorithm::Sweep].into_iter().flat_map(|id| frames(id, &nums))
        {
            let scene = serde_json::to_value(&frame.scene).unwrap();
            let labels = scene["bands"].as_array().unwrap().iter().map(|band| &band["label"]);
            let scanned =
                labels.filter_map(|label| label.as_str()?.strip_suffix(" · scanning")).next();
            assert_eq!(
                scanned,
                scene["chapter"].as_str().unwrap().strip_suffix(" away"),
                "{nums:?}"
            );
        }
    }
}
