//! Finds a problem, its samples, its course or a solver in the list of problems.

use super::problem::Problem;
use super::samples::Samples;
use super::solver::Solver;
use super::{COURSES, PROBLEMS, SAMPLES};
use crate::error::Error;
use crate::exercises::course::Course;
use crate::exercises::exercise::Exercise;
use crate::exercises::mistakes::Mistake;
use crate::exercises::proof::argument::Argument;
use crate::exercises::worksheet::Table;
use crate::text::quoted;

pub fn numbered(number: u32) -> Result<&'static Problem, Error> {
    let found = PROBLEMS.iter().find(|problem| problem.number == number);
    found.copied().ok_or_else(|| Error::new(format!("There is no problem {number}.")))
}

/// Every solver, right or wrong, with its problem.
pub fn solvers() -> impl Iterator<Item = (&'static Problem, &'static Solver)> {
    PROBLEMS.iter().flat_map(|&problem| problem.all_solvers().map(move |solver| (problem, solver)))
}

pub fn named(id: &str) -> Option<(&'static Problem, &'static Solver)> {
    solvers().find(|(_, solver)| solver.id == id)
}

/// The error names the solvers that have one.
pub fn exercise_of(id: &str) -> Result<&'static Exercise, Error> {
    let all = || PROBLEMS.iter().flat_map(|problem| problem.exercises);
    all().find(|exercise| exercise.solver.id == id).ok_or_else(|| {
        let name = named(id).map_or(id, |(_, solver)| solver.name);
        let others = Vec::from_iter(all().map(|exercise| exercise.solver.id)).join(", ");
        Error::new(format!("There are no questions about {name}. Choose from {others}."))
    })
}

pub fn argument_named(id: &str) -> Result<&'static Argument, Error> {
    let found = PROBLEMS.iter().flat_map(|problem| problem.arguments).find(|it| it.id == id);
    found.ok_or_else(|| Error::new(format!("There is no argument {}.", quoted(id))))
}

pub fn mistake_named(id: &str) -> Result<(&'static Problem, &'static Mistake), Error> {
    let found = named(id).and_then(|(problem, _)| {
        Some((problem, *problem.course().mistakes.iter().find(|it| it.solver.id == id)?))
    });
    found.ok_or_else(|| Error::new(format!("There is no mistake {}.", quoted(id))))
}

pub fn table_of(id: &str) -> Result<&'static Table, Error> {
    let mut all = COURSES.iter().flat_map(|course| course.worksheet.tables);
    let found = all.find(|table| table.solver.id == id);
    found.ok_or_else(|| Error::new(format!("There is no worksheet for {}.", quoted(id))))
}

/// These are not fields, because a script that lists a problem would then hold them too.
impl Problem {
    pub fn samples(&self) -> &'static Samples {
        SAMPLES[self.position()]
    }

    pub fn course(&self) -> &'static Course {
        COURSES[self.position()]
    }

    fn position(&self) -> usize {
        let position = PROBLEMS.iter().position(|problem| problem.number == self.number);
        position.expect("every problem is listed")
    }
}
