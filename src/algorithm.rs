//! The solvers that the crate offers by name, and the two ways to run one.

use std::str::FromStr;

use crate::engine::trace::Trace;
use crate::error::Error;
use crate::problems::fewest::solvers::{bfs, dp, queue, sweep};
use crate::problems::forward::rules::input_of;
use crate::problems::reach::solvers::{goal, greedy};
use crate::problems::solver::Solver;
use crate::solution::Solution;
use crate::text::quoted;

/// One way to solve the game.
///
/// ```
/// use jump_game::Algorithm;
///
/// assert_eq!("bfs".parse(), Ok(Algorithm::Bfs));
/// assert_eq!(Algorithm::Bfs.id(), "bfs");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Problem 55 in linear time: one number holds the furthest reachable index.
    Greedy,
    /// Problem 45 in quadratic time: each cell is compared with every earlier one.
    Dp,
    /// Problem 45 in linear time: breadth-first search with a range in place of the queue.
    Bfs,
    /// Problem 45 in quadratic time: breadth-first search that queues cells and tries every jump.
    Queue,
    /// Problem 45 in linear time: [`Bfs`](Self::Bfs) written as one loop.
    Sweep,
    /// Problem 55 in linear time: the goal moves back from the last index towards index 0.
    Goal,
}

impl Algorithm {
    /// Every algorithm, in the order in which they are best learnt.
    pub const ALL: &'static [Self] =
        &[Self::Greedy, Self::Goal, Self::Dp, Self::Queue, Self::Bfs, Self::Sweep];

    /// The name that links, attributes and [`FromStr`] use.
    pub fn id(self) -> &'static str {
        self.solver().id
    }

    pub(crate) fn solver(self) -> &'static Solver {
        match self {
            Self::Greedy => &greedy::story::SOLVER,
            Self::Dp => &dp::story::SOLVER,
            Self::Bfs => &bfs::story::SOLVER,
            Self::Queue => &queue::story::SOLVER,
            Self::Sweep => &sweep::story::SOLVER,
            Self::Goal => &goal::story::SOLVER,
        }
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|algorithm| algorithm.id() == id);
        found.copied().ok_or_else(|| {
            let mut message = format!("There is no algorithm {}. Choose from", quoted(id));
            for (index, algorithm) in Self::ALL.iter().enumerate() {
                message += if index == 0 { " " } else { ", " };
                message += algorithm.id();
            }
            Error::new(message + ".")
        })
    }
}

/// Runs an algorithm to its end.
///
/// # Errors
///
/// `nums` must have from 1 to 1,000,000 cells (30,000 for a quadratic algorithm), each at most
/// 2,147,483,647.
///
/// ```
/// use jump_game::{Algorithm, Answer, solve};
///
/// let stuck = solve(Algorithm::Greedy, &[3, 2, 1, 0, 4])?;
/// assert_eq!(stuck.answer, Answer::Reachable(false));
/// assert_eq!((stuck.path, stuck.furthest), (None, 3));
/// # Ok::<(), jump_game::Error>(())
/// ```
pub fn solve(algorithm: Algorithm, nums: &[u32]) -> Result<Solution, Error> {
    algorithm.solver().solve(input_of(nums)?)
}

/// Runs an algorithm and keeps what it takes to show any step of the run.
///
/// # Errors
///
/// The same as [`solve`].
///
/// ```
/// use jump_game::{Algorithm, trace};
///
/// let run = trace(Algorithm::Dp, &[1; 1000])?;
/// assert_eq!(run.length(), 500_502);
/// assert_eq!(run.frame(500_500)?.vars.get("j"), Some(998));
/// # Ok::<(), jump_game::Error>(())
/// ```
pub fn trace(algorithm: Algorithm, nums: &[u32]) -> Result<Trace, Error> {
    algorithm.solver().trace(input_of(nums)?)
}
