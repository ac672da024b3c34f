use crate::problems::input::Input;
use crate::problems::tests::{BruteForce, events};
use crate::solution::Answer;

pub struct Rules;

impl BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        (input.params[0]..=input.params[1]).contains(&(to as i32 - from as i32))
            && input.nums[to] == 0
    }

    fn best_of(&self, _: &Input, ways: &[Vec<usize>]) -> Answer {
        Answer::Reachable(!ways.is_empty())
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1871-scan", &[0, 1, 0, 0], &[1, 2]), "blocked discover skip discover skip");
    assert_eq!(events("1871-window", &[0, 1, 0, 0], &[1, 2]), "blocked discover discover");
    assert_eq!(
        events("1871-short-frontier", &[0, 0, 0], &[1, 2]),
        "read read read read fault read"
    );
    assert_eq!(
        events("1871-bfs", &[0, 1, 0, 0], &[1, 2]),
        "take blocked discover take discover take"
    );
}
