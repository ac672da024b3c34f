//! The solvers that this edition holds. The linker drops all that they don't point to.

use crate::error::Error;
use crate::problems::Algorithm;
use crate::problems::format::Format;
use crate::problems::solver::{Solver, unknown_solver};

/// Those of `jump-game.js`.
pub static CORE: [&Solver; 6] = [
    Algorithm::Greedy.solver(),
    Algorithm::Goal.solver(),
    Algorithm::Dp.solver(),
    Algorithm::Queue.solver(),
    Algorithm::Bfs.solver(),
    Algorithm::Sweep.solver(),
];

#[cfg(not(feature = "solvers"))]
fn solvers() -> impl Iterator<Item = &'static Solver> {
    CORE.iter().copied()
}

/// The list is made by the compiler, since the problems themselves lead to their games and mistakes.
#[cfg(all(feature = "solvers", not(feature = "full")))]
fn solvers() -> impl Iterator<Item = &'static Solver> {
    use crate::problems::PROBLEMS;
    static LISTS: [&[&Solver]; PROBLEMS.len()] = {
        let mut lists: [&[&Solver]; PROBLEMS.len()] = [&[]; PROBLEMS.len()];
        let mut index = 0;
        while index < lists.len() {
            lists[index] = PROBLEMS[index].solvers;
            index += 1;
        }
        lists
    };
    LISTS.iter().flat_map(|list| list.iter().copied())
}

#[cfg(feature = "full")]
fn solvers() -> impl Iterator<Item = &'static Solver> {
    crate::problems::catalogue::solvers().map(|(_, solver)| solver)
}

pub fn solver_named(id: &str) -> Result<&'static Solver, Error> {
    solvers().find(|solver| solver.id == id).ok_or_else(|| {
        let mut error = unknown_solver(id, solvers().filter(|solver| !solver.wrong));
        if cfg!(not(feature = "solvers")) {
            error.message += " The others are in jump-game-full.js, or jump-game/full.";
        }
        error
    })
}

/// These solvers share one format. As a constant, it lets the linker drop the parser's code for others.
#[cfg(not(feature = "solvers"))]
pub fn format_numbered(_: u32) -> &'static Format {
    CORE[0].format
}

#[cfg(feature = "solvers")]
pub fn format_numbered(id: u32) -> &'static Format {
    let found = solvers().find(|solver| solver.format.id == id);
    found.expect("the id comes from one of this edition's formats").format
}
