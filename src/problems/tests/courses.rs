//! The lessons, the rounds, Predict and the worksheets of the six later problems.

use super::brute_force::small_inputs;
use crate::engine::scene::Window;
use crate::exercises::quiz::Quiz;
use crate::exercises::reasoning;
use crate::problems::PROBLEMS;
use crate::problems::catalogue::{argument_named, exercise_of, named, numbered, table_of};
use crate::problems::input::Input;
use crate::problems::problem::Problem;

fn later_problems() -> impl Iterator<Item = &'static Problem> {
    PROBLEMS.iter().copied().filter(|problem| problem.format.id != 45)
}

/// Each question's right choice, on the input that its part opens with.
fn lesson_answers(number: u32) -> String {
    let problem = numbered(number).unwrap();
    let parts =
        problem.course().lesson.unwrap().parts.iter().filter(|part| part.question.is_some());
    let answers = parts.map(|part| {
        let asked = part.ask(problem.format, &(part.input)()).expect(part.title);
        assert!(asked.choices.len() > 1, "{}", part.title);
        asked.choices.into_iter().find(|choice| choice.id == asked.right).unwrap().label
    });
    Vec::from_iter(answers).join(" | ")
}

#[test]
fn each_lesson_has_the_answers_that_were_worked_out_separately() {
    assert_eq!(lesson_answers(1024), "2 | 10,000 | 2 | 4 | 3 | 7 | -1");
    assert_eq!(lesson_answers(1326), "2 | 1,990,100 | 6 | -1 | 4 | 5 | -1");
    let causes = "It has joined already | 2 | A scan starts too early";
    assert_eq!(lesson_answers(1871), format!("2 | 9,373,750 | false | 3 | 9 | {causes}"));
    let never = "It never returns | It never returns";
    assert_eq!(
        lesson_answers(1306),
        format!("8 | 99,998 | {never} | 6 | Another call covers that cell | 2 | 2")
    );
    let safe = "Its equals are found already | As it joins";
    assert_eq!(lesson_answers(1345), format!("3 | 2,499,750,006 | 30 | 3 | 25 | 5 | {safe}"));
    assert_eq!(lesson_answers(1696), "1 | 9,373,750 | 1 | 6 | 2 | It joins at the back | 2");
}

#[test]
fn on_any_input_a_question_has_a_reason_against_each_wrong_choice_or_says_why_it_is_not_asked() {
    for problem in later_problems() {
        let (lesson, inputs) = (problem.course().lesson.unwrap(), small_inputs(problem));
        for part in lesson.parts {
            for id in part.algorithm.iter().chain(&part.contrast) {
                assert_eq!(named(id).unwrap().1.check(&(part.input)()), Ok(()));
            }
            part.arguments
                .iter()
                .for_each(|id| drop(argument_named(id).unwrap().open((part.input)()).unwrap()));
            for input in inputs.iter().rev().step_by(9) {
                let Ok(asked) = part.ask(problem.format, input) else { continue };
                let case = format!("{} on {input:?}: {asked:?}", part.title);
                assert!(asked.choices.len() > 1 && asked.reason.ends_with('.'), "{case}");
                let unexplained = asked.choices.iter().filter(|choice| choice.objection.is_empty());
                assert!(unexplained.map(|choice| choice.id).eq([asked.right]), "{case}");
            }
        }
    }
}

#[test]
fn what_a_seed_sets_never_changes() {
    let rounds = Vec::from_iter(later_problems().map(|problem| {
        let Input { nums, params } = (problem.course().round)(7, 3);
        format!("{nums:?} {params:?}")
    }));
    assert_eq!(
        rounds,
        [
            "[5, 7, 2, 6, 6, 8, 0, 5, 2, 5, 0, 4] [8]",
            "[0, 2, 1, 0, 3, 1, 0, 0] []",
            "[0, 0, 0, 0, 1, 1, 1, 0, 0, 0] [2, 4]",
            "[1, 2, 2, 3, 4, 1, 4, 3, 0] [1]",
            "[6, 2, 6, 2, 4, 6, 5, 1, 4] []",
            "[-9, -7, -5, 4, 4, -9, -4, -7] [3]"
        ]
    );
}

#[test]
fn every_round_is_fair_and_has_questions_and_a_worksheet() {
    for problem in later_problems() {
        let (course, exercise) = (problem.course(), exercise_of(problem.reference).unwrap());
        for (seed, round) in (0..12).flat_map(|seed| [1, 2, 4, 7, 999].map(|round| (seed, round))) {
            let input = (course.round)(seed, round);
            assert!(problem.is_fair(&input), "{input:?}");
            let quiz = Quiz::new(input.clone(), problem.trace(input.clone()).unwrap());
            assert_ne!(
                quiz.choose(exercise.questions)[0].prompt,
                quiz.ending().prompt,
                "{input:?}"
            );
            for table in course.worksheet.tables {
                let rows = table.task(input.clone()).unwrap().rows;
                assert!(
                    rows.iter().all(|(_, row)| row.iter().any(|it| !it.is_empty())),
                    "{input:?}"
                );
            }
        }
        for seed in 0..course.mistakes.len() as u32 {
            assert_eq!(reasoning::questions(problem, seed, &[]).unwrap().len(), 2);
        }
    }
}

#[test]
fn any_input_has_questions_whose_every_pick_gets_a_ruling() {
    for problem in later_problems() {
        let long = problem
            .samples()
            .patterns
            .iter()
            .map(|it| it.sized(problem.format.most.min(900) as u32, 1));
        for input in small_inputs(problem).into_iter().rev().step_by(9).chain(long) {
            let quiz = Quiz::new(input.clone(), problem.trace(input.clone()).unwrap());
            for question in quiz.choose(exercise_of(problem.reference).unwrap().questions) {
                assert!(quiz.scene(&question, false, Window::DEFAULT).unwrap().arcs.is_empty());
                quiz.scene(&question, true, Window::DEFAULT).unwrap();
                let count = question.intervals.map_or(quiz.last() + 1, |(_, count)| count);
                assert!(!question.right.is_empty() && question.right.iter().all(|&it| it < count));
                for pick in 0..count.min(12) {
                    let is_right = quiz.ruling(&question, pick).starts_with("Right.");
                    assert_eq!(is_right, question.right.contains(&pick), "{input:?}");
                }
            }
        }
    }
}

#[test]
fn predict_accepts_every_pick_that_its_question_allows() {
    let right = |id, nums: &[i32], params: &[i32]| {
        let (input, exercise) =
            (Input::new(nums.iter().copied(), params), exercise_of(id).unwrap());
        let quiz = Quiz::new(input.clone(), exercise.solver.trace(input).unwrap());
        format!(
            "{:?}",
            Vec::from_iter(quiz.choose(exercise.questions).into_iter().map(|it| it.right))
        )
    };
    // Clips 2 and 3 both get to the end, though one goes past it.
    assert_eq!(right("1024-levels", &[0, 2, 0, 3, 3, 6, 1, 9, 4, 9], &[6]), "[[1], [2, 3]]");
    assert_eq!(right("1326-levels", &[2, 1, 0, 1, 0], &[]), "[[2], [0, 1], [3]]");
    assert_eq!(right("1871-bfs", &[0, 0, 0, 0, 0, 0], &[2, 3]), "[[2], [4]]");
    assert_eq!(right("1306-bfs", &[0, 2, 1, 1], &[2]), "[[1, 3], [1], [3]]");
    assert_eq!(right("1345-bfs", &[5, 1, 5, 5, 2], &[]), "[[2, 3], [2], [3]]");
    assert_eq!(right("1696-deque", &[5, -1, -1, -9], &[2]), "[[0], [1, 2]]");
}

#[test]
fn worksheet_rows_match_those_worked_out_separately() {
    let rows = |id, nums: &[i32], params: &[i32]| {
        let rows =
            table_of(id).unwrap().task(Input::new(nums.iter().copied(), params)).unwrap().rows;
        Vec::from_iter(rows.into_iter().map(|(name, row)| format!("{name}: {}", row.join(","))))
            .join("; ")
    };
    let sweep = "reach: 2,2,0,0; farthest: 2,3,3,; currentEnd: 0,2,2,";
    assert_eq!(rows("1024-levels", &[1, 3, 0, 2], &[3]), sweep);
    assert_eq!(rows("1871-bfs", &[0, 1, 0, 0], &[1, 2]), "turn: 1,,2,3; farthest: 2,,3,3");
    assert_eq!(rows("1345-bfs", &[5, 1, 5], &[]), "turn: 1,2,3; queue: 1 2,2,");
    assert_eq!(rows("1696-deque", &[5, -1, -1, -9], &[2]), "dp: 5,4,4,-5; window: ,0 1,0 2,2 3");
}
