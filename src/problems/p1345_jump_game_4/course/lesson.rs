use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE, link};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "Use each group once",
    lede: "Eight short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 9,
        title: "Next, the path has a price",
        text: "So far every jump has cost the same, so the nearest cell was always the \
            best, and a queue was enough. In the last problem each cell has a score, and \
            the best path may be a long one.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "Get to the flag in as few jumps as you can. The numbers are no longer \
            lengths. You may jump to the cell on either side, or to any cell with the same \
            number.",
        input: || Input::new([5, 1, 2, 3, 8, 5, 6, 7, 9, 8], &[]),
        question: Some(questions::fewest),
        after: "A step back can be the quickest way forward. So no rule that looks only to \
            the right will do, and this is a search.",
        ..Part::numbered(1, "Jump among equals")
    },
    Part {
        before: "The problem before had as many cells, and a plain search was enough. But the \
            work of a search is its jumps, and not its cells.",
        input: || Input::new((0..50_000).map(|i| 7 + (i - 49_997).max(0)), &[]),
        algorithm: Some("1345-bfs"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        takes_any_size: true,
        question: Some(questions::jumps_in_group),
        after: "With 50,000 equal values there are 2.5 billion jumps. A search that tries \
            each of them once is already too slow.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "Begin with what is surely right. Take the nearest cell from a queue, and \
            read the array to find its neighbours and its equals.",
        input: || Input::new([4, 9, 4, 7, 9, 2], &[]),
        algorithm: Some("1345-scan"),
        pace: Some(4),
        link: link("Race it against the last idea", "compare", &[]),
        question: Some(questions::scan_reads),
        after: "Every turn reads every cell, even when no two values are equal. The equals \
            should be found once, before the search.",
        ..Part::numbered(3, "Search, and scan")
    },
    Part {
        before: "Here is a quick way out. For each value, remember only the last cell that \
            holds it. Each cell then has three jumps at most.",
        input: || Input::new([1, 2, 3, 1, 8, 4, 1, 5, 6, 7, 8], &[]),
        algorithm: Some("1345-last-equal"),
        panels: PICTURE_ONLY,
        contrast: Some("1345-bfs"),
        question: Some(questions::shortcut),
        after: "It is fast, but any member of a group may be the one that you need. None can \
            be left out.",
        ..Part::numbered(4, "Keep only the last?")
    },
    Part {
        before: "So keep them all: a map from each value to the list of its cells. Now a cell \
            reads only its own group. The row counts all reads of a cell: from its group, and \
            from its two neighbours.",
        input: || Input::new([7, 7, 7, 7, 7, 1, 2], &[]),
        algorithm: Some("1345-never-emptied"),
        pace: Some(4),
        question: Some(questions::group_reads),
        after: "When one group is most of the array, this is as slow as the scan. Yet only \
            the first pass through a group finds anything.",
        ..Part::numbered(5, "A map is not enough")
    },
    Part {
        before: "Add one line. When a cell has gone through its group, empty that list.",
        input: || Input::new([7, 7, 7, 7, 7, 1, 2], &[]),
        algorithm: Some("1345-bfs"),
        pace: Some(4),
        question: Some(questions::emptied),
        after: "Each cell is now read once from its group, and from each side at most once. \
            The search is linear.",
        ..Part::numbered(6, "Empty the group")
    },
    Part {
        before: "Emptying a group takes jumps away from the cells that come later. Step \
            through, and see what those jumps would have found.",
        input: || Input::new([4, -2, 9, 4, 7, -2, 4, 8, 9, 7], &[]),
        algorithm: Some("1345-bfs"),
        panels: WITH_CODE,
        keeps_step: true,
        question: Some(questions::why_safe),
        after: "Cells leave the queue nearest first. So the first member of a group to leave \
            gives the others the best distance that the group can give.",
        ..Part::numbered(7, "Why that is safe")
    },
    Part {
        before: "This code empties its groups, and can still time out. Watch its `queue` for \
            a cell that is there twice.",
        input: || Input::new([1, 1, 2, 2, 3, 3], &[]),
        algorithm: Some("1345-late-mark"),
        panels: WITH_CODE,
        keeps_step: true,
        link: TO_CHECK,
        question: Some(questions::when_to_mark),
        after: "Now write it. Build the groups first. Mark each cell as it joins the queue, \
            and empty each group after its first use.",
        ..Part::numbered(8, "Write it, and mark early")
    },
];
