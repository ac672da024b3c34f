use crate::problems::catalogue::named;
use crate::problems::input::Input;
use crate::problems::tests::{BruteForce, events, fewest_jumps, frames};
use crate::solution::Answer;

pub struct Rules;

impl BruteForce for Rules {
    fn is_legal(&self, input: &Input, from: usize, to: usize) -> bool {
        (1..=input.nums[from]).contains(&(to as i32 - from as i32))
    }

    fn best_of(&self, _: &Input, ways: &[Vec<usize>]) -> Answer {
        fewest_jumps(ways)
    }
}

#[test]
fn the_steps_of_a_run_never_change() {
    assert_eq!(
        events("memo", &[2, 1, 1, 0], &[]),
        "call call call base-case return return memo-hit return"
    );
    assert_eq!(events("table", &[2, 1, 0, 0], &[]), "improve improve no-better skip skip skip");
    assert_eq!(events("furthest", &[2, 3, 1, 1, 4], &[]), "improve no-better jump");
}

#[test]
fn the_memo_counts_its_calls_and_those_that_it_saves() {
    let told = frames("memo", &[4, 3, 2, 1, 0], &[]);
    let hit =
        told.iter().rfind(|frame| frame.event == "memo-hit" && frame.vars.get("i") == Some(2));
    let calls = &hit.unwrap().scene.insets.tree.as_ref().unwrap().calls;
    assert!(hit.unwrap().say.contains("That cuts off 3 calls."));
    assert_eq!(calls.last().unwrap().cut_off.as_deref(), Some("3 calls"));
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
