use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE, link};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "Which cells can be forgotten",
    lede: "Seven short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 8,
        title: "That is the whole series",
        text: "Each problem began with a slow solution that was surely right. Each became \
            fast when you found work that could change nothing: a cell already scanned, \
            a group already used, a score already beaten. Look for that in the next \
            problem that you meet.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "Every cell that you stand on is added to your score, and many are losses. \
            Jump up to `k` cells at a time, and end on the flag.",
        input: || Input::new([1, -1, -2, -9, -3, 4, -5, -1, 2], &[2]),
        question: Some(questions::best),
        after: "The number of jumps no longer matters. Land on every gain, and cross each \
            run of losses as cheaply as you can.",
        ..Part::numbered(1, "Collect a score")
    },
    Part {
        before: "The tempting rule is to jump to the highest value in range. Draw a path that \
            beats it. Then press Next, and find the jump where its lead is of no use.",
        input: || Input::new([0, -1, -2, -9, -3, 0], &[2]),
        arguments: &["1696-best-next"],
        ..Part::numbered(9, "Take the best next cell?")
    },
    Part {
        before: "A choice can't be made by looking ahead one jump, so keep a table. Before \
            you write it, look at how large `k` can be.",
        input: || Input::new(vec![-1; 5000], &[2500]),
        algorithm: Some("1696-deque"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        takes_any_size: true,
        question: Some(questions::looks),
        after: "At the limits that is 5 billion looks. The table is the right idea, but each \
            entry must be found without a scan.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "Let `dp[i]` be the best score with which you can stand on `i`. You came from \
            one of the `k` cells before it. Take the best of their `dp`, and add \
            `nums[i]`.",
        input: || Input::new([4, -3, -1, -4, -2, -6, 3], &[3]),
        algorithm: Some("1696-dp"),
        pace: Some(3),
        link: link(
            "Race all three solvers",
            "compare",
            &[("algorithms", "1696-dp,1696-heap,1696-deque")],
        ),
        question: Some(questions::dp_entry),
        after: "This method gives the right answer. But the next cell reads the same entries \
            again, with one dropped and one added. All it wants is the largest in a sliding \
            window.",
        ..Part::numbered(3, "The best way to each cell")
    },
    Part {
        before: "A heap always has its largest item on top. Put each cell in it, by its `dp`. \
            Before you use the top, remove it if it is too far back.",
        input: || Input::new([2, -3, -1, -4, 5, -2, -6, -1], &[2]),
        algorithm: Some("1696-heap"),
        question: Some(questions::left_in_heap),
        after: "This takes n log n steps, and is accepted. But a heap keeps cells that can \
            never get to the top in time. They could be dropped much sooner.",
        ..Part::numbered(4, "Let a heap find the best")
    },
    Part {
        before: "Take two cells. If the newer one has a `dp` at least as high, the older one \
            will never be needed. So when a cell joins the back of `window`, it first \
            removes all such cells.",
        input: || Input::new([2, -3, -1, -4, 5, -2, -6, -1, -3], &[3]),
        algorithm: Some("1696-deque"),
        question: Some(questions::left_in_window),
        after: "The `dp` values that are left get smaller from front to back, so the best is \
            always at the front. Such a list is called a monotonic deque.",
        ..Part::numbered(5, "Drop what is old and no better")
    },
    Part {
        before: "A cell has two things in its favour: its score, and how long it will stay in \
            range. It is dropped only when another beats or equals it in both.",
        input: || Input::new([9, -1, -3, -5, -7, -9], &[3]),
        algorithm: Some("1696-deque"),
        panels: WITH_CODE,
        keeps_step: true,
        question: Some(questions::why_keep),
        after: "So nothing that could be the best is ever lost. Each cell joins once and \
            leaves at most once, and the whole run is linear.",
        ..Part::numbered(6, "Keep what is new and worse")
    },
    Part {
        before: "This code does every step right. Read its last line.",
        input: || Input::new([3, -2, 4, -1, -5], &[2]),
        algorithm: Some("1696-window-best"),
        panels: Some("input array code"),
        contrast: Some("1696-deque"),
        link: TO_CHECK,
        question: Some(questions::ending),
        after: "Now write it. For each cell: drop the front if it is too far back, fill \
            `dp`, drop the worse cells from the back, and join. Return the last entry of \
            `dp`.",
        ..Part::numbered(7, "Write it, to the last line")
    },
];
