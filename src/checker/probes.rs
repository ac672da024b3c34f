//! Input that names a slow or endless mistake, by the shapes on which its work runs away.

use serde::Serialize;

use super::case::Case;
use crate::error::Error;
use crate::problems::problem::Problem;
use crate::problems::solver::Solver;
use crate::solution::Answer;

/// From the first size to the second, linear work grows 4 times, and quadratic work 16 times.
const SIZES: [i32; 2] = [60, 240];
const RUNAWAY: usize = 8;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Probe {
    /// One shape, at both sizes.
    pub cases: [Case; 2],
    /// Work that grows by more than this factor has run away.
    pub runaway: usize,
    /// The mistakes whose work does that here.
    pub mistakes: Vec<&'static str>,
}

fn runs_away(solver: &Solver, cases: &[Case; 2]) -> bool {
    let [Ok(small), Ok(large)] = cases.each_ref().map(|case| solver.trace(case.input.clone()))
    else {
        return false;
    };
    large.result().answer == Answer::Stopped || large.total_work() > RUNAWAY * small.total_work()
}

pub fn probes(problem: &Problem) -> Result<Vec<Probe>, Error> {
    let [small, large] = SIZES.map(|size| problem.samples().tests.probes(size));
    let probe = |(small, large)| {
        let cases = [Case::new(problem, small)?, Case::new(problem, large)?];
        let slow = problem.wrong_solvers.iter().filter(|solver| runs_away(solver, &cases));
        Ok(Probe { mistakes: slow.map(|solver| solver.id).collect(), cases, runaway: RUNAWAY })
    };
    small.into_iter().zip(large).map(probe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::numbered;

    #[test]
    fn each_slow_mistake_runs_away_on_shapes_of_its_own_and_one_shape_is_easy_for_all() {
        let slow_on_each = |number| {
            let problem = numbered(number).unwrap();
            let all = probes(problem).unwrap();
            assert!(all.iter().flat_map(|probe| &probe.cases).all(|it| problem.is_fair(&it.input)));
            Vec::from_iter(all.into_iter().map(|probe| probe.mistakes.join(" ")))
        };
        assert_eq!(slow_on_each(1871), ["1871-no-frontier", "1871-short-frontier", ""]);
        assert_eq!(slow_on_each(1345), ["1345-never-emptied", "1345-late-mark", ""]);
        let circles = ["1306-no-visited", "1306-no-visited 1306-start-guard"];
        let lattice = "1306-no-visited 1306-start-guard 1306-step-cap";
        assert_eq!(slow_on_each(1306), [circles[0], circles[1], lattice, ""]);
    }
}
