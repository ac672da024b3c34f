//! The question to predict: whether a cell's group still has anything to give.

use super::rules::Grouped;
use super::solvers::bfs;
use crate::exercises::exercise::Exercise;
use crate::exercises::quiz::{Question, Quiz};
use crate::problems::shared::search::queue::Visits;

pub const EXERCISES: &[Exercise] = &[Exercise { solver: &bfs::narration::SOLVER, questions }];

/// They are about cells that have equals, unless no such cell has a turn.
fn questions(quiz: &Quiz) -> Vec<Question> {
    let cells = Grouped::new(quiz.input.clone());
    let visits = bfs::visits(&cells);
    let of_groups =
        |least| quiz.of_event("take", &|step| equals(quiz, &cells, &visits, step, least));
    Some(of_groups(2)).filter(|questions| !questions.is_empty()).unwrap_or_else(|| of_groups(1))
}

fn equals(
    quiz: &Quiz,
    cells: &Grouped,
    visits: &Visits,
    take: usize,
    least: usize,
) -> Option<Question> {
    let i =
        quiz.var(take, "i").filter(|&i| i < cells.last() && cells.group_of(i).len() >= least)?;
    let (group, value, place) = (cells.group_of(i), cells.arr[i], visits.at(i).place);
    let is_emptied = group.iter().any(|&other| visits.at(other).place < place);
    let joins = |&other: &usize| other != i && visits.at(other).from == i;
    let found = Vec::from_iter(group.iter().copied().filter(joins));
    let reason = match (is_emptied, found.len()) {
        (true, _) => format!("An earlier {value} has used that group, and emptied it."),
        (false, 0) => "It reads its group, but finds nothing new there.".into(),
        _ => format!("It is the first {value} to leave, so all its equals that are new join."),
    };
    let objection = move |quiz: &Quiz, cell: usize| match quiz.input.nums[cell] {
        _ if cell == i => "It does add one.".into(),
        other if other == value => format!("Index {cell} has been found already."),
        other => format!("Index {cell} holds {other}, not {value}."),
    };
    Some(Question {
        prompt: format!(
            "Index {i} has left the `queue`. Pick an equal of it that it adds. If it \
                adds none, pick index {i}."
        ),
        reason,
        right: if found.is_empty() { vec![i] } else { found },
        objection: Box::new(objection),
        ..quiz.ask(take, take + 2 + if is_emptied { 0 } else { group.len() }, Some(i), i)
    })
}
