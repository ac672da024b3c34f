//! What the player draws on and around the cells. None of it names an algorithm.

use std::borrow::Cow;

use serde::Serialize;

macro_rules! vocabulary {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(super) use vocabulary;

vocabulary! {
    /// A cell that is singled out. Where a cell has several marks, the first counts.
    pub struct Mark {
        pub cell: usize,
        pub kind: MarkKind,
    }

    #[derive(Copy)]
    pub enum MarkKind {
        /// The cell that this step works on.
        Current,
        /// The other cell of a pair.
        Compared,
        /// A cell on a path.
        Stop,
        /// A cell where something failed.
        Failed,
    }

    /// A labelled range of cells, `first` to `last` inclusive. Bands never overlap.
    pub struct Band {
        pub first: usize,
        pub last: usize,
        pub tone: Tone,
        /// Where room is short, whatever follows " · " is dropped first.
        pub label: String,
    }

    /// A band as the overview shows it.
    pub struct Stripe {
        pub first: usize,
        pub last: usize,
        pub tone: Tone,
    }

    #[derive(Copy)]
    pub enum Tone {
        /// Reachable. Neighbouring bands alternate between `Even` and `Odd`.
        Even,
        Odd,
        /// Reachable, and still growing.
        Fresh,
        /// Looked at, with no claim about reach.
        Plain,
        Blocked,
        /// Bands too narrow to tell apart.
        Dense,
    }

    /// A jump, to the left or to the right.
    pub struct Arc {
        pub from: usize,
        pub to: usize,
        pub kind: ArcKind,
        pub label: Option<String>,
        /// Where the arc, and any merged into it, begins or ends outside the window.
        pub beyond: Option<String>,
    }

    #[derive(Copy)]
    pub enum ArcKind {
        /// How we got here.
        Trail,
        /// A jump that could be made.
        Choice,
        /// The jump that this step is about.
        Main,
        /// Part of the answer.
        Path,
    }

    /// A variable that holds an index, which may lie outside the array.
    pub struct Pointer {
        pub name: Cow<'static, str>,
        pub cell: i64,
    }

    /// The colour of a pointer's name, wherever that is written, and even before it is set.
    pub struct Tint {
        pub name: Cow<'static, str>,
        /// Whether it belongs to the action, as against what is already settled.
        pub active: bool,
    }

    /// One value under each cell of the window.
    pub struct Row {
        pub name: Cow<'static, str>,
        pub values: Vec<String>,
        pub written: Option<usize>,
        pub read: Option<usize>,
    }

    /// A live value beside the listing's line with this tag.
    pub struct Note {
        pub line: &'static str,
        pub text: String,
    }

    pub struct Verdict {
        pub text: String,
        pub success: bool,
    }
}

impl Mark {
    pub fn new(cell: usize, kind: MarkKind) -> Self {
        Self { cell, kind }
    }
}
