use crate::problems::catalogue::named;
use crate::problems::input::Input;
use crate::problems::tests::{BruteForce, events, small_inputs};
use crate::solution::Answer;

pub struct Rules;

impl BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        (1..=input.params[0]).contains(&(to as i32 - from as i32))
    }

    fn best_of(&self, input: &Input, ways: &[Vec<usize>]) -> Answer {
        let score = |path: &Vec<usize>| path.iter().map(|&cell| input.nums[cell]).sum();
        Answer::Score(ways.iter().map(score).max().unwrap())
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(events("1696-heap", &[1, -1, 2], &[1]), "fill join expire fill join");
    assert_eq!(events("1696-dp", &[1, -1, 2], &[2]), "improve improve no-better");
    assert_eq!(events("1696-deque", &[1, -1, 2], &[1]), "fill join expire fill evict join");
    assert_eq!(events("1696-best-next", &[1, -1, 2], &[2]), "fault fault read");
}

#[test]
fn the_deque_always_falls_from_front_to_back() {
    let (problem, solver) = named("1696-deque").unwrap();
    for input in small_inputs(problem).into_iter().step_by(3) {
        for frame in solver.trace(input).unwrap().frames().unwrap() {
            let (dp, window) = (&frame.scene.rows[0].values, &frame.scene.insets.strips[0]);
            let held = &window.items[..window.length];
            let scores = held.iter().map(|item| dp[item.cell.unwrap()].parse::<i32>().unwrap());
            assert!(scores.is_sorted_by(|front, back| front > back));
            assert!(held.is_sorted_by_key(|item| item.cell));
        }
    }
}
