use super::descriptor::PROBLEM;
use super::rules::FORMAT;
use crate::problems::input::Input;
use crate::problems::tests::{BruteForce, events};
use crate::solution::Answer;

pub struct Rules;

impl BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        from != to && from.abs_diff(to) == input.nums[from] as usize
    }

    fn best_of(&self, _: &Input, ways: &[Vec<usize>]) -> Answer {
        Answer::Reachable(!ways.is_empty())
    }

    fn start(&self, input: &Input) -> usize {
        input.params[0] as usize
    }

    fn is_goal(&self, input: &Input, cell: usize) -> bool {
        input.nums[cell] == 0
    }
}

#[test]
fn a_jump_may_leave_the_array_though_no_judge_asks_that() {
    let nums = [1, FORMAT.highest, 0];
    assert_eq!(events("1306-bfs", &nums, &[0]), "take blocked discover take blocked blocked");
    let input = Input::new(nums, &[0]);
    assert_eq!(PROBLEM.answer(&input), Ok(Answer::Reachable(false)));
    assert!(!PROBLEM.is_fair(&input));
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1306-dfs", &[1, 1, 0], &[0]), "discover blocked discover seen found");
    assert_eq!(
        events("1306-bfs", &[1, 1, 0], &[0]),
        "take blocked discover take seen discover take"
    );
}
