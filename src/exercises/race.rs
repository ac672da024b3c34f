//! The shape of a run's work: one square for each cell visited or pair compared, in rows.

use serde::Serialize;

use crate::engine::trace::Trace;
use crate::problems::solver::{Solver, WorkOrder};

/// Work done on neighbouring cells, one after another.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkRow {
    pub row: usize,
    pub first: usize,
    pub cells: usize,
    pub backwards: bool,
    pub work_before: usize,
}

/// The rows of a run, evenly thinned to about `most` of them.
///
/// Where a solver works through a table or a queue, each chapter is a row, under the cells that it
/// reads. Any other's work is laid along the array, in as many rows as it takes.
pub fn work_rows(solver: &Solver, trace: &Trace, most: usize) -> Vec<WorkRow> {
    let (size, work) = (trace.board().size(), trace.total_work());
    let has_rows = solver.work_order == WorkOrder::RowByRow;
    let count = if has_rows { trace.chapters().len() } else { work.div_ceil(size) };
    // The first cell of a row, and the work done before it.
    let start_of = |row: usize| match trace.chapters().get(row) {
        _ if !has_rows => (0, work.min(row * size)),
        Some(&step) => trace.describe(step).map_or((0, 0), |(scene, done)| (scene.focus, done - 1)),
        None => (0, work),
    };
    let backwards = solver.work_order == WorkOrder::RightToLeft;
    let row_at = |row: usize| {
        let (first, work_before) = start_of(row);
        WorkRow { row, first, cells: start_of(row + 1).1 - work_before, backwards, work_before }
    };
    (0..count).step_by(size.max(count).div_ceil(most.max(1))).map(row_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::solvers;

    #[test]
    fn the_squares_add_up_to_the_work_and_lie_under_the_array() {
        for (problem, solver) in solvers() {
            let tiny = problem.samples().tests.tiny().into_iter().step_by(7);
            for input in tiny.filter(|input| problem.format.check(input).is_ok()) {
                let trace = solver.trace(input.clone()).unwrap();
                let rows = work_rows(solver, &trace, 100);
                let squares: usize = rows.iter().map(|row| row.cells).sum();
                assert_eq!(squares, trace.total_work(), "{} on {input:?}", solver.id);
                assert!(rows.iter().all(|row| row.first + row.cells <= trace.board().size()));
            }
        }
    }

    #[test]
    fn a_clock_of_work_finds_the_last_frame_within_it() {
        let trace = crate::trace(crate::Algorithm::Bfs, &[2, 3, 1, 1, 4]).unwrap();
        assert_eq!([0, 1, 2, 99].map(|work| trace.step_at_work(work)), [1, 3, 5, 5]);
    }
}
