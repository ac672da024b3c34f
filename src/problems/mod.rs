//! One folder for each problem, named by its LeetCode number and title, and the list of them all.

pub mod catalogue;
pub mod format;
pub mod input;
pub mod problem;
pub mod rng;
pub mod samples;
pub mod shared;
pub mod solver;
#[cfg(test)]
mod tests;

pub mod p1024_video_stitching;
pub mod p1306_jump_game_3;
pub mod p1326_minimum_taps;
pub mod p1345_jump_game_4;
pub mod p1696_jump_game_6;
pub mod p1871_jump_game_7;
pub mod p45_jump_game_2;
pub mod p55_jump_game;

/// Makes every table of problems from one list. The tables are separate, so that the linker can
/// drop those that an edition doesn't use.
macro_rules! list_problems {
    ($($problem:ident { $($variant:ident: $solver:ident),* })*) => {
        pub static PROBLEMS: &[&problem::Problem] = &[$(&$problem::descriptor::PROBLEM),*];
        /// These are in the order of `PROBLEMS`.
        static SAMPLES: &[&samples::Samples] = &[$(&$problem::samples::SAMPLES),*];
        static COURSES: &[&crate::exercises::course::Course] = &[$(&$problem::course::COURSE),*];
        #[cfg(test)]
        static BRUTE_FORCES: &[&dyn tests::BruteForce] = &[$(&$problem::tests::Rules),*];

        /// One way to solve one of the problems.
        ///
        /// ```
        /// use jump_game::Algorithm;
        ///
        /// assert_eq!("bfs".parse(), Ok(Algorithm::Bfs));
        /// assert_eq!(Algorithm::Bfs.id(), "bfs");
        /// assert_eq!(Algorithm::Bfs.problem(), 45);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {$($(
            #[doc = include_str!(
                concat!(stringify!($problem), "/solvers/", stringify!($solver), "/README.md")
            )]
            $variant,
        )*)*}

        impl Algorithm {
            /// The algorithms of every problem in the series, from slow to fast within each.
            pub const SERIES: &'static [Self] = &[$($(Self::$variant),*),*];

            /// LeetCode's number for the problem that it solves.
            pub fn problem(self) -> u32 {
                match self {$($(Self::$variant => $problem::descriptor::PROBLEM.number,)*)*}
            }

            pub(crate) const fn solver(self) -> &'static solver::Solver {
                match self {$($(Self::$variant => &$problem::solvers::$solver::narration::SOLVER,)*)*}
            }
        }
    };
}

// In the order in which they are best learnt, each with the crate's public names for its solvers.
list_problems! {
    p55_jump_game { Greedy: greedy, Goal: goal }
    p45_jump_game_2 { Memo: memo, Table: table, Dp: dp, Queue: queue, Bfs: bfs, Furthest: furthest, Sweep: sweep }
    p1024_video_stitching { Dp1024: dp, Levels1024: levels }
    p1326_minimum_taps { Dp1326: dp, Levels1326: levels }
    p1871_jump_game_7 { Scan1871: scan, Window1871: window, Bfs1871: bfs }
    p1306_jump_game_3 { Dfs1306: dfs, Bfs1306: bfs }
    p1345_jump_game_4 { Scan1345: scan, Bfs1345: bfs }
    p1696_jump_game_6 { Dp1696: dp, Heap1696: heap, Deque1696: deque }
}
