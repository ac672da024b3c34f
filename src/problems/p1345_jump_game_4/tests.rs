use crate::problems::input::Input;
use crate::problems::tests::{BruteForce, events, fewest_jumps};
use crate::solution::Answer;

pub struct Rules;

impl BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        from.abs_diff(to) == 1 || from != to && input.nums[from] == input.nums[to]
    }

    fn best_of(&self, _: &Input, ways: &[Vec<usize>]) -> Answer {
        fewest_jumps(ways)
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1345-scan", &[5, 5], &[]), "take skip discover take");
    assert_eq!(events("1345-late-mark", &[5, 5], &[]), "read read read read read fault read");
    assert_eq!(
        events("1345-bfs", &[5, 5], &[]),
        "group group take blocked discover seen seen empty-group take"
    );
}
