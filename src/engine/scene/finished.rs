//! A scene as the player gets it.

use std::ops::Range;

use serde::Serialize;

use super::insets::Insets;
use super::vocabulary::{Arc, Band, Mark, Note, Pointer, Row, Stripe, Tint, Verdict};

/// The drawing of one frame: plain data that covers only a window of cells.
///
/// It can be serialised, but its shape belongs to the player and may change between releases.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Scene {
    /// The number of cells in the whole array.
    pub(crate) size: usize,
    /// The index of the first cell in the window.
    pub(crate) first: usize,
    pub(crate) values: Vec<i32>,
    /// The cells of the window that carry a flag.
    pub(crate) goals: Vec<usize>,
    /// The cell where the action is, whether or not it is in the window.
    pub(crate) focus: usize,
    pub(crate) marks: Vec<Mark>,
    pub(crate) bands: Vec<Band>,
    /// Those of a trail or a path come in the order in which they are travelled.
    pub(crate) arcs: Vec<Arc>,
    pub(crate) pointers: Vec<Pointer>,
    pub(crate) tints: Vec<Tint>,
    pub(crate) rows: Vec<Row>,
    /// The linker can't tell that no solver of the core edition has any, and would keep their code.
    #[cfg_attr(all(target_arch = "wasm32", not(feature = "solvers")), serde(skip))]
    pub(crate) insets: Insets,
    /// The cell after which comes a gap that no jump crosses.
    pub(crate) gap: Option<usize>,
    /// The cell on which the player's token ends up, after hopping along the `path` arcs.
    pub(crate) token: Option<usize>,
    /// An index outside the array that the code has asked for.
    pub(crate) stray: Option<i32>,
    pub(crate) verdict: Option<Verdict>,
    /// The frame's sentence, with names from the listing in backticks.
    pub(crate) sentence: String,
    /// The tag of the listing's current line.
    pub(crate) line: &'static str,
    pub(crate) notes: Vec<Note>,
    pub(crate) chapter: String,
}

impl Scene {
    /// The cells in view.
    pub(crate) fn cells(&self) -> Range<usize> {
        self.first..self.first + self.values.len()
    }
}

/// A part of a scene that draws itself. The linker drops it from an edition that never makes one.
pub trait Layer {
    fn draw(&self, scene: &mut Scene);

    /// Whether it shows the puzzle and not a solver's work, and so suits a learner's run too.
    fn is_background(&self) -> bool {
        false
    }

    /// Its bands in the overview of an array of this size.
    fn stripes(&self, _size: usize, _resolution: usize) -> Vec<Stripe> {
        Vec::new()
    }
}
