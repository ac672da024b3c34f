//! Cuts a window from a moment, so that a frame's size doesn't depend on the array's.

use std::ops::Range;

use super::arcs;
use super::board::Board;
use super::builder::{SceneBuilder, Table, Trail};
use super::finished::Scene;
use super::insets::Insets;
use super::vocabulary::{ArcKind, MarkKind, Row};
use crate::engine::notes::shown;

/// Which cells a scene covers.
#[derive(Clone, Copy)]
pub struct Window {
    pub cells: usize,
    /// `None` follows the action.
    pub first: Option<usize>,
}

impl Window {
    pub const DEFAULT: Self = Self { cells: 32, first: None };

    fn over(self, size: usize, focus: usize) -> Range<usize> {
        let cells = self.cells.clamp(1, size);
        // Following by pages keeps the picture still for most steps, yet depends on the frame alone.
        let page = (cells / 3).max(1);
        let following = (focus / page * page).saturating_sub((cells + 2) / 6);
        let first = self.first.unwrap_or(following).min(size - cells);
        first..first + cells
    }
}

impl Scene {
    pub(crate) fn cut(mut scene: SceneBuilder, board: &dyn Board, window: Window) -> Self {
        let cells = window.over(board.size(), scene.focus);
        if let Trail::Chain { stops, kind } = scene.trail
            && (kind == ArcKind::Path || scene.marks_stops)
        {
            for stop in arcs::stops_near(stops, &cells) {
                if cells.contains(&stop) {
                    scene.mark(stop, MarkKind::Stop);
                }
            }
        }
        let (mut values, mut goals) = (Vec::new(), Vec::new());
        for cell in cells.clone() {
            values.push(board.value(cell));
            if board.is_goal(cell) {
                goals.push(cell);
            }
        }
        let mut cut = Self {
            size: board.size(),
            first: cells.start,
            values,
            goals,
            focus: scene.focus,
            bands: scene.bands_within(&cells),
            arcs: Vec::new(),
            rows: scene.tables.iter().map(|table| row(table, &cells)).collect(),
            insets: Insets::default(),
            marks: scene.marks,
            pointers: scene.pointers,
            tints: scene.tints,
            gap: scene.gap,
            token: scene.token,
            stray: None,
            verdict: scene.verdict,
            sentence: scene.sentence,
            line: scene.line,
            notes: scene.notes,
            chapter: String::new(),
        };
        arcs::add_trail(&mut cut, &scene.trail);
        for layer in &scene.layers {
            layer.draw(&mut cut);
        }
        arcs::add_jumps(&mut cut, &scene.fans, scene.jump);
        cut
    }
}

fn row(table: &Table, cells: &Range<usize>) -> Row {
    let text = |cell: usize| {
        let written = table.written.filter(|&(at, _)| at == cell);
        let settled = || table.values.get(cell.checked_sub(table.first)?).copied();
        let value = written.map(|(_, value)| value).or_else(settled);
        value.map_or_else(|| table.blank.into(), shown)
    };
    Row {
        name: table.name.into(),
        values: cells.clone().map(text).collect(),
        written: table.written.map(|(cell, _)| cell),
        read: table.read,
    }
}
