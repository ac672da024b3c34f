//! The shape of a run's work: one square for each cell visited or pair compared, in rows.

use serde::Serialize;

use crate::algorithm::Algorithm;
use crate::problems::forward::rules::last_target;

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

/// The rows of a run that did this much work, evenly thinned to about `most` of them. A wrong
/// solver has no `algorithm`.
pub fn work_rows(
    algorithm: Option<Algorithm>,
    nums: &[u32],
    work: usize,
    most: usize,
) -> Vec<WorkRow> {
    let size = nums.len();
    let span = |row: usize| match algorithm {
        // Row 0 is the pass that fills `longest`.
        Some(Algorithm::Dp) => (0, if row == 0 { size } else { row }),
        Some(Algorithm::Queue) => (row, last_target(nums, row) + 1 - row),
        _ => (0, work),
    };
    let stride = size.div_ceil(most.max(1));
    let backwards = algorithm == Some(Algorithm::Goal);
    let mut rows = Vec::new();
    let (mut row, mut work_before) = (0, 0);
    while work_before < work {
        let (first, cells) = span(row);
        if row % stride == 0 {
            rows.push(WorkRow { row, first, cells, backwards, work_before });
        }
        work_before += cells;
        row += 1;
    }
    rows
}

#[cfg(all(test, feature = "site"))]
mod tests {
    use super::*;
    use crate::problems::forward::generate::every_array;

    #[test]
    fn the_squares_add_up_to_the_work() {
        for nums in (1..=4).flat_map(|length| every_array(length, 3)) {
            for &algorithm in Algorithm::ALL {
                let trace = crate::trace(algorithm, &nums).unwrap();
                let squares: usize = work_rows(Some(algorithm), &nums, trace.total_work(), 100)
                    .iter()
                    .map(|row| row.cells)
                    .sum();
                assert_eq!(squares, trace.total_work(), "{algorithm:?} on {nums:?}");
            }
        }
    }

    #[test]
    fn a_clock_of_work_finds_the_last_frame_within_it() {
        let trace = crate::trace(Algorithm::Bfs, &[2, 3, 1, 1, 4]).unwrap();
        assert_eq!([0, 1, 2, 99].map(|work| trace.step_at_work(work)), [1, 3, 5, 5]);
    }
}
