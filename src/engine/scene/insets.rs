//! What the player draws above and below the array, each in room of its own.

use std::borrow::Cow;

use serde::Serialize;

use super::vocabulary::vocabulary;

/// How many of a long strip's items are given from its front, and from its back.
const FRONT_ITEMS: usize = 14;
const BACK_ITEMS: usize = 4;
/// How many of a bucket's items are given.
const BUCKET_ITEMS: usize = 6;

vocabulary! {
    /// Every frame of a run has the same ones.
    #[derive(Default)]
    pub struct Insets {
        pub lanes: Option<Lanes>,
        pub strips: Vec<Strip>,
        pub groups: Option<Groups>,
        pub tree: Option<Tree>,
        pub tracks: Vec<Track>,
    }

    /// Intervals, drawn over the points that they cover.
    pub struct Lanes {
        /// The same throughout a run.
        pub count: usize,
        pub bars: Vec<Bar>,
        /// Those that start after the last point.
        pub past_end: Vec<Bar>,
        /// How many more lie over the window than there are lanes for.
        pub left_out: usize,
    }

    pub struct Bar {
        /// Its place in the input.
        pub id: usize,
        pub first: usize,
        pub last: usize,
        /// Lane 0 is nearest to the cells. A bar with none is given only while it stands out.
        pub lane: Option<usize>,
        /// The cell that it spreads from, if it has one.
        pub cell: Option<usize>,
        pub kind: BarKind,
        /// What it is called, and a number that is enough where there is no room for that.
        pub label: String,
        pub number: Option<usize>,
    }

    #[derive(Copy)]
    pub enum BarKind {
        Unread,
        Kept,
        /// Of no use, or no better than another.
        Dropped,
        /// The best so far.
        Leading,
        Current,
        /// What the current one is held against.
        Compared,
        Chosen,
    }

    /// A queue, a stack or a heap, in its own order.
    pub struct Strip {
        pub name: Cow<'static, str>,
        pub kind: StripKind,
        pub length: usize,
        /// From the front. The middle of a long strip is left out.
        pub items: Vec<Item>,
    }

    #[derive(Copy)]
    pub enum StripKind {
        Queue,
        Stack,
        Heap,
    }

    pub struct Item {
        /// The same for as long as it stays.
        pub id: usize,
        /// From 0 at the front.
        pub place: usize,
        /// The cell that it stands for.
        pub cell: Option<usize>,
        pub text: String,
        /// What it is ordered by, if that is not in its text.
        pub detail: Option<String>,
        pub state: ItemState,
    }

    #[derive(Copy)]
    pub enum ItemState {
        Waiting,
        Joined,
        Read,
        /// These two are no longer in it, and are drawn just outside that end.
        LeftFront,
        LeftBack,
    }

    /// The cells, sorted by value.
    pub struct Groups {
        pub name: Cow<'static, str>,
        /// Those of the cells in view, in the order in which they began.
        pub buckets: Vec<Bucket>,
    }

    pub struct Bucket {
        pub value: i32,
        pub length: usize,
        /// The most that it has held so far. An emptied bucket keeps its size.
        pub size: usize,
        /// Whether the step is about it.
        pub is_current: bool,
        pub items: Vec<Item>,
    }

    /// The latest calls of a recursion.
    pub struct Tree {
        /// How many branches it has room for. The same throughout a run.
        pub rows: usize,
        /// Whether the first call has callers, which are left out.
        pub has_callers: bool,
        /// In the order in which they were made.
        pub calls: Vec<Call>,
    }

    #[derive(Default)]
    pub struct Call {
        pub id: usize,
        /// 0 for the first call that is given.
        pub depth: usize,
        /// Such as `go(3)`.
        pub name: String,
        /// What it returned, once it has.
        pub result: Option<String>,
        /// Whether the step is about it.
        pub is_current: bool,
        /// How many of the calls that it made are left out. Those are its earliest.
        pub left_out: usize,
        /// For an answer that was remembered: the calls that it would have made, in words.
        pub cut_off: Option<String>,
    }

    /// A path on a line of its own, so that two can be compared.
    pub struct Track {
        pub name: &'static str,
        /// Such as "2 jumps · reach 4".
        pub summary: String,
        /// Whether it is the reader's.
        pub is_active: bool,
        /// A bar runs from the start to this cell.
        pub reach: Option<usize>,
        /// In the order in which they are travelled, from cell 0 on.
        pub waypoints: Vec<Waypoint>,
        /// The cells that this step takes out of it.
        pub dropped: Vec<usize>,
    }

    pub struct Waypoint {
        pub cell: usize,
        pub kind: WaypointKind,
    }

    #[derive(Copy)]
    pub enum WaypointKind {
        Plain,
        Current,
        /// No legal move leads to it.
        Failed,
    }
}

impl Item {
    /// An item that is a cell's index, where no cell joins twice.
    pub fn of_cell(cell: usize, state: ItemState) -> Self {
        let text = cell.to_string();
        Self { id: cell, place: 0, cell: Some(cell), text, detail: None, state }
    }
}

impl Strip {
    pub const MOST_FROM_AN_END: usize = FRONT_ITEMS;

    /// It takes only the first few of the items `from_front`, and of those `from_back`.
    pub fn new(
        name: impl Into<Cow<'static, str>>,
        kind: StripKind,
        length: usize,
        from_front: impl Iterator<Item = Item>,
        from_back: impl Iterator<Item = Item>,
    ) -> Self {
        let placed = |(place, item): (usize, Item)| Item { place, ..item };
        let mut items = Vec::from_iter((0..length.min(FRONT_ITEMS)).zip(from_front).map(placed));
        let rest = (items.len()..length).rev().take(BACK_ITEMS).zip(from_back);
        items.extend(Vec::from_iter(rest.map(placed)).into_iter().rev());
        Self { name: name.into(), kind, length, items }
    }
}

impl Bucket {
    /// Of a long bucket, it takes the items near the place `around`.
    pub fn items_near(around: usize, length: usize, item_at: impl Fn(usize) -> Item) -> Vec<Item> {
        let first = (around / BUCKET_ITEMS * BUCKET_ITEMS).min(length.saturating_sub(BUCKET_ITEMS));
        let places = first..length.min(first + BUCKET_ITEMS);
        places.map(|place| Item { place, ..item_at(place) }).collect()
    }
}
