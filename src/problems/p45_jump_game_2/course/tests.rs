use super::lesson::LESSON;
use crate::error::Error;
use crate::exercises::lesson::question::LessonQuestion;
use crate::problems::input::Input;
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::samples::every_array;
use crate::{Algorithm, trace};

fn question(number: usize, nums: &[u32]) -> Result<LessonQuestion, Error> {
    let part = LESSON.parts.iter().find(|part| part.number == number).unwrap();
    part.ask(&FORMAT, &Input::of_lengths(nums))
}

#[test]
fn right_answers_match_those_worked_out_separately() {
    let nums = [2, 3, 1, 1, 2, 4, 2, 0, 1, 0];
    let right = [1, 2, 3, 4, 6, 7, 8, 9].map(|part| question(part, &nums).unwrap().right);
    assert_eq!(right, [4, 0, 4, 4, 9, 4, 4, 6]);
}

#[test]
fn questions_about_a_solver_agree_with_its_run() {
    for nums in (1..=5).flat_map(|length| every_array(length, 3)) {
        let sweep = trace(Algorithm::Sweep, &nums).unwrap();
        let moves = sweep.frame(sweep.length() - 1).unwrap().vars.get("jumps");
        assert_eq!(Some(question(8, &nums).unwrap().right), moves, "{nums:?}");
    }
    for cells in [20, 29, 500] {
        let work = trace(Algorithm::Dp, &vec![0; cells]).unwrap().total_work();
        assert_eq!(question(5, &vec![0; cells]).unwrap().right, work);
    }
}

#[test]
fn an_array_that_leaves_nothing_to_ask_says_why() {
    let reason = |part, nums: &[u32]| question(part, nums).unwrap_err().to_string();
    assert_eq!(reason(1, &[0, 1]), "its last cell can't be reached");
    assert!(reason(4, &[0, 1, 1]).starts_with("index 1,"));
    assert!(reason(9, &[0]).contains("takes no jump"));
    assert!(reason(5, &[1; 19]).contains("at least 20 cells"));
    assert!(reason(2, &[1; 301]).contains("up to 300 cells"));
}
