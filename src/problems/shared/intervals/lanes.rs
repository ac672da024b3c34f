//! Gives each interval a lane for the whole run, so that none moves from step to step.

use std::ops::Range;

use super::line::Line;
use crate::engine::scene::{Bar, BarKind, Intervals, Lanes, SceneBuilder, Values};

/// With more, a bar would be thinner than two pixels.
const MOST_LANES: usize = 72;

pub struct Placement {
    lanes: Vec<Option<usize>>,
    count: usize,
}

impl Placement {
    pub fn of(line: &Line) -> Self {
        let mut lanes = vec![None; line.intervals.len()];
        // Where each lane's latest interval ends, in half points, so that a bare point has a width.
        let mut ends: Vec<usize> = Vec::new();
        for point in 0..=line.last {
            for &id in line.starting_at(point) {
                let end = line.intervals[id].end;
                let (from, to) = if end == point {
                    (2 * point, 2 * end + 2)
                } else {
                    (2 * point + 1, 2 * end + 1)
                };
                let lane = ends.iter().position(|&taken| taken <= from).unwrap_or(ends.len());
                if lane < MOST_LANES {
                    ends.resize(ends.len().max(lane + 1), 0);
                    (ends[lane], lanes[id]) = (to, Some(lane));
                }
            }
        }
        Self { lanes, count: ends.len() }
    }

    pub fn draw<'a>(
        &'a self,
        scene: &mut SceneBuilder<'a>,
        line: &'a Line,
        kind_of: Box<dyn Fn(usize) -> BarKind + 'a>,
    ) {
        scene.add(Intervals(move |cells: &_| self.within(line, cells, &kind_of)));
    }

    /// One without a lane is given only while it stands out.
    pub fn within(
        &self,
        line: &Line,
        cells: &Range<usize>,
        kind_of: &dyn Fn(usize) -> BarKind,
    ) -> Lanes {
        let (bars, past_end) = (Vec::new(), Vec::new());
        let mut lanes = Lanes { count: self.count, bars, past_end, left_out: 0 };
        for (id, interval) in line.intervals.iter().enumerate() {
            let is_past_end = interval.start > line.last;
            if !is_past_end && (interval.start >= cells.end || interval.end < cells.start) {
                continue;
            }
            let bar = Bar {
                id,
                first: interval.start,
                last: interval.end,
                lane: self.lanes[id],
                cell: line.values.is_some().then_some(id),
                kind: kind_of(id),
                label: format!("{} {id}", line.words.unit),
                number: Some(id),
            };
            let stands_out =
                !matches!(bar.kind, BarKind::Unread | BarKind::Kept | BarKind::Dropped);
            if is_past_end {
                lanes.past_end.push(bar);
            } else if bar.lane.is_some() || stands_out {
                lanes.bars.push(bar);
            } else {
                lanes.left_out += 1;
            }
        }
        lanes
    }
}

/// Where the cells are not the intervals, this has each show its own point.
pub fn number_points(scene: &mut SceneBuilder, line: &Line) {
    if line.values.is_none() {
        scene.add(Values(Box::new(|point| point as i32)));
    }
}
