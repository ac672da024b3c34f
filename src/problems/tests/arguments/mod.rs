//! Holds every sentence of every argument against a brute force, over all paths of small inputs.
//!
//! A sentence's numbers are taken out, and what is left must be a form that the test can judge.

mod exchange;
mod hunt;
mod model;
mod reader;

use crate::engine::frame::Frame;
use crate::problems::catalogue::argument_named;
use crate::problems::input::Input;

fn frames(id: &str, input: &Input, path: &[usize]) -> Vec<Frame> {
    argument_named(id).unwrap().trace(input.clone(), path).unwrap().frames().unwrap()
}

/// Each sentence with `#` for its numbers, and those numbers. A full stop or a question mark ends one.
fn forms_in(text: &str) -> Vec<(String, Vec<i32>)> {
    let form_of = |sentence: &str| {
        let (mut words, mut numbers) = (Vec::new(), Vec::new());
        for word in sentence.split_whitespace() {
            let bare = word.trim_end_matches([',', ':', '.', '?']);
            numbers.extend(bare.parse::<i32>().ok());
            words.push(match (bare.parse::<i32>(), bare) {
                (Ok(_), _) => word.replace(bare, "#"),
                (_, "jumps" | "clips" | "taps") if words.last().is_some_and(|it| it == "#") => {
                    word.replace('s', "")
                }
                _ => word.into(),
            });
        }
        (words.join(" "), numbers)
    };
    text.split_inclusive(['.', '?']).map(form_of).collect()
}

fn refusal(id: &str, nums: &[i32], params: &[i32], path: &[usize]) -> String {
    let input = Input::new(nums.iter().copied(), params);
    argument_named(id).unwrap().trace(input, path).unwrap_err().to_string()
}

#[test]
fn a_path_that_is_not_legal_is_refused_with_its_cause() {
    let jumps = |path| refusal("furthest", &[2, 3, 1, 1, 4], &[], path);
    assert_eq!(jumps(&[0, 3]), "Index 3 is 3 away, but index 0 allows at most 2.");
    assert_eq!(jumps(&[1, 4]), "It must start on index 0, not on 1.");
    assert_eq!(jumps(&[0, 2, 1]), "Index 1 is behind you, and jumps only go forward.");
    assert_eq!(jumps(&[0, 1, 5]), "There is no index 5. The last is index 4.");
    let clips = |path| refusal("1024-levels", &[0, 2, 3, 5, 1, 3], &[5], path);
    assert_eq!(clips(&[1, 0]), "Clip 1 starts at 3, which leaves a gap after 2.");
    assert_eq!(clips(&[0, 0]), "You have taken clip 0 already.");
    assert!(refusal("furthest", &[1; 201], &[], &[]).ends_with("the limit for a proof is 200."));
}

#[test]
fn clips_may_be_given_in_any_order() {
    let input = Input::new([0, 2, 3, 5, 1, 3], &[5]);
    assert_eq!(
        frames("1024-levels", &input, &[0, 1, 2]),
        frames("1024-levels", &input, &[0, 2, 1])
    );
}

#[test]
fn the_steps_of_an_argument_never_change() {
    let events = |id, nums: &[i32], params: &[i32], path: &[usize]| {
        let all = frames(id, &Input::new(nums.iter().copied(), params), path);
        Vec::from_iter(all.iter().map(|frame| frame.event)).join(" ")
    };
    assert_eq!(
        events("furthest", &[2, 3, 1, 1, 4], &[], &[0, 2, 3, 4]),
        "start compare compare compare ahead exchange exchange end"
    );
    assert_eq!(
        events("longest-jump", &[3, 1, 5, 1, 1, 1, 1, 0], &[], &[0, 2, 7]),
        "start break compare stranded end"
    );
    assert_eq!(
        events("1696-best-next", &[0, -1, -2, -9, -3, 0], &[2], &[0, 2, 4, 5]),
        "start compare compare break end"
    );
    assert_eq!(events("no-holes", &[2, 0, 1, 0], &[], &[1]), "start later pass cut-short end");
}
