//! What the page is given of a learner's run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::scene::Scene;

macro_rules! shown {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

shown! {
    /// A solver's frame, and what a learner's has besides.
    pub struct ObservedFrame {
        pub step: usize,
        pub event: &'static str,
        pub say: String,
        /// The line just run, from 1.
        pub line: usize,
        /// The numbers in scope after it.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
        pub vars: BTreeMap<String, f64>,
        pub work: usize,
        pub scene: Scene,
        /// Live values, each with its line.
        pub notes: Vec<(usize, String)>,
        /// The same names in every frame.
        pub slots: Vec<Slot>,
        /// The end of what was printed before this step, and what this step printed.
        pub output: (String, String),
    }

    pub struct Slot {
        pub name: String,
        /// Whether it ever holds a list, a set or a map.
        pub is_wide: bool,
        pub is_changed: bool,
        /// Its value, or its first items. It has none while it is out of scope.
        pub items: Vec<String>,
        /// How many items it has in all, while it is a container.
        pub length: Option<usize>,
    }

    /// What holds for the whole run.
    pub struct Summary {
        pub length: usize,
        pub chapter_unit: &'static str,
        /// The first step at which it differs from the run of its fixed code, or else its first bad jump.
        pub difference: Option<u32>,
        pub difference_line: Option<usize>,
        /// The first step with a remark, such as a read outside the array that gave no error.
        pub first_remark: Option<u32>,
        /// Whether its answer is wrong, or it crashes.
        pub fails: bool,
        pub is_crash: bool,
        pub is_cut: bool,
        pub repeats: bool,
        pub row_names: Vec<String>,
        /// The characters in the widest value of a row.
        pub row_width: usize,
        pub has_stray: bool,
        pub prints: bool,
        /// The lines that are run.
        pub lines: Vec<usize>,
    }
}
