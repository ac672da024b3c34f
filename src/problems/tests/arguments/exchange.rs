use super::frames;
use super::model::Model;
use super::reader::read;
use crate::problems::catalogue::{argument_named, named};
use crate::problems::input::Input;
use crate::problems::samples::every_list;

fn models(id: &'static str) -> Vec<Model> {
    let lists = |most: u32, values: &'static [i32]| {
        (0..=most).flat_map(move |length| every_list(length, values))
    };
    let clips = [[0, 1], [0, 2], [0, 4], [1, 1], [1, 2], [1, 3], [2, 3], [4, 4]];
    let inputs: Vec<Input> = match id {
        "1024-levels" => (1..=3)
            .flat_map(|count| every_list(count, &clips))
            .map(|clips| Input::new(clips.concat(), &[3]))
            .collect(),
        "1326-levels" => lists(4, &[0, 1, 2]).skip(1).map(|nums| Input::new(nums, &[])).collect(),
        "1696-best-next" => lists(4, &[-2, -1, 1])
            .flat_map(|nums| [2, 3].map(|k| Input::new([&[1], &nums[..]].concat(), &[k])))
            .collect(),
        // The last value makes no difference.
        _ => lists(5, &[0, 1, 2, 3])
            .map(|nums| Input::new([&nums[..], &[0]].concat(), &[]))
            .collect(),
    };
    inputs.into_iter().map(|input| Model { id, input }).collect()
}

fn as_attribute(model: &Model, path: &[i32]) -> Vec<usize> {
    let start = (!model.is_cover()).then_some(0);
    start.into_iter().chain(path.iter().map(|&pick| pick as usize)).collect()
}

fn check_every_path(id: &'static str) {
    let mut breaks = 0;
    for model in &models(id) {
        let (every_path, greedy) = (&model.every_path(), &model.greedy());
        for own in every_path {
            let all = frames(id, &model.input, &as_attribute(model, own));
            let broken_at = read(model, every_path, [own, greedy], &all);
            let marked = all.iter().filter(|frame| frame.event == "break").count();
            assert_eq!(marked, usize::from(broken_at.is_some()));
            assert!(marked == 1 || !model.beats(own, greedy), "{:?} {own:?}", model.input);
            breaks += marked;
        }
    }
    assert_eq!(breaks > 0, named(id).unwrap().1.wrong);
}

#[test]
fn the_furthest_reach_is_never_beaten() {
    check_every_path("furthest");
}

#[test]
fn nor_is_the_greedy_choice_of_clips_or_taps() {
    ["1024-levels", "1326-levels"].into_iter().for_each(check_every_path);
}

#[test]
fn a_path_that_beats_a_wrong_rule_breaks_the_argument_at_one_turn() {
    ["longest-jump", "biggest-value", "1696-best-next"].into_iter().for_each(check_every_path);
}

#[test]
fn a_suggested_path_gets_to_the_end_if_any_does_and_beats_a_wrong_rule_if_any_can() {
    for model in
        ["furthest", "longest-jump", "1024-levels", "1696-best-next"].map(models).iter().flatten()
    {
        let mut challenge = argument_named(model.id).unwrap().open(model.input.clone()).unwrap();
        challenge.suggest();
        let picks = challenge.status().path.into_iter().skip(usize::from(!model.is_cover()));
        let (path, all) = (Vec::from_iter(picks.map(|pick| pick as i32)), model.every_path());
        assert!(model.is_legal(&path) && !model.can_go_on(&path));
        assert_eq!(model.result(&path).is_some(), all.iter().any(|it| model.result(it).is_some()));
        assert!(model.is_right() || !all.iter().any(|other| model.beats(other, &path)));
    }
}
