use crate::problems::PROBLEMS;
use crate::problems::catalogue::mistake_named;
use crate::problems::input::Input;
use crate::problems::shared::judged::MOST_STEPS;
use crate::solution::Answer;

fn outcome(id: &str, nums: &[i32], params: &[i32]) -> String {
    let input = Input::new(nums.iter().copied(), params);
    mistake_named(id).unwrap().1.attempt(&input).unwrap().outcome
}

#[test]
fn every_wrong_solver_is_a_mistake_with_an_input_that_breaks_it_and_one_that_does_not() {
    for problem in PROBLEMS {
        let mistakes = problem.course().mistakes;
        let listed = problem.wrong_solvers.iter().map(|solver| solver.id);
        assert!(listed.eq(mistakes.iter().map(|mistake| mistake.solver.id)) && mistakes.len() >= 3);
        for mistake in mistakes {
            let id = mistake.solver.id;
            let last_verdict = |input: Input| {
                let trace = mistake.solver.trace(input).unwrap();
                trace.frame(trace.length() - 1).unwrap().scene.verdict.unwrap().text
            };
            let passing = mistake.passing_input(problem).expect(id);
            assert!(last_verdict(passing).contains(" this time: "), "{id}");
            let breaking = mistake.counterexample(problem).expect(id);
            assert!(!last_verdict(breaking).contains(" this time: "), "{id}");
        }
    }
}

#[test]
fn the_search_finds_the_smallest_counterexample() {
    let found = |id| {
        let (problem, mistake) = mistake_named(id).unwrap();
        mistake.counterexample(problem).unwrap().nums
    };
    let ids =
        ["full-jump", "any-zero", "biggest-value", "last-cell", "1696-best-next", "1326-joins"];
    let expected: [&[i32]; 6] =
        [&[2, 2, 0, 0], &[2, 0, 0], &[2, 1, 1, 0], &[0], &[0, 1, 2], &[0, 0]];
    assert_eq!(ids.map(found), expected);
}

#[test]
fn the_input_that_a_hint_describes_breaks_its_slow_mistake() {
    let pairs = Vec::from_iter((0..24).map(|i| i / 2));
    let crowd = [&[7; 20][..], &[1, 2]].concat();
    for said in [
        outcome("1871-no-frontier", &[0; 20], &[1, 19]),
        outcome("1871-short-frontier", &[0; 30], &[1, 2]),
        outcome("1306-step-cap", &[1; 10], &[0]),
        outcome("1345-late-mark", &pairs, &[]),
        outcome("1345-never-emptied", &crowd, &[]),
    ] {
        assert!(said.contains("which is right, but only after"), "{said}");
    }
}

#[test]
fn an_endless_run_is_cut_once_it_must_be_going_round_and_a_slow_one_at_the_limit() {
    let trace = |id, input| mistake_named(id).unwrap().1.solver.trace(input).unwrap();
    let endless = trace("1306-no-visited", Input::new([1, 1], &[0]));
    assert_eq!((endless.result().answer, endless.length()), (Answer::Stopped, 8));
    assert!(endless.frame(7).unwrap().say.ends_with("would never return."));

    let slow = trace("1306-step-cap", Input::new([1; 60], &[0]));
    assert_eq!((slow.result().answer, slow.length()), (Answer::Stopped, MOST_STEPS + 2));
    let ending = slow.frame(MOST_STEPS + 1).unwrap();
    assert!(ending.say.starts_with("It is stopped here, after 1,000,000 steps."));
    assert_eq!(ending.work, slow.frame(MOST_STEPS).unwrap().work);
}
