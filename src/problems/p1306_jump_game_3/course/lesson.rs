use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "Going in circles",
    lede: "Eight short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 9,
        title: "Next, a cell has thousands of jumps",
        text: "With two jumps from each cell, a visited set was all that you needed. In the \
            next problem a cell can have 50,000 jumps, and the same search becomes too \
            slow.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "A number is now the exact length of the jump, and you may go left or right. \
            Any 0 is a flag. You may have to go away from it first.",
        input: || Input::new([2, 4, 3, 2, 1, 3, 5, 0, 1, 2], &[4]),
        question: Some(questions::reachable),
        after: "The cells that you can get to are scattered, and a jump can take you back to \
            where you were. No problem so far allowed that.",
        ..Part::numbered(1, "Jump both ways")
    },
    Part {
        before: "The array can be long, and the values can be large. But a large value no \
            longer means many jumps.",
        input: || Input::new((0..50_000).map(|i| i32::from(i < 49_999)), &[0]),
        algorithm: Some("1306-bfs"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        takes_any_size: true,
        question: Some(questions::jumps),
        after: "That is 100,000 jumps at most. So any search is fast enough, as long as it \
            tries each jump only once. The hard part is “only once”.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "The rule reads like a recursion. A 0 can be reached from `i` if `arr[i]` is \
            0, or if the left or the right jump leads to a 0.",
        input: || Input::new([2, 3, 2, 0, 1], &[2]),
        algorithm: Some("1306-no-visited"),
        panels: WITH_CODE,
        question: Some(questions::plain),
        after: "When jumps only went forward, every call was nearer to the end. Now nothing \
            gets smaller, so nothing makes the calls stop.",
        ..Part::numbered(3, "Just try both")
    },
    Part {
        before: "A circle comes back to where it began. So this code refuses any jump that \
            lands on the start again.",
        input: || Input::new([2, 1, 2, 4, 2, 0], &[1]),
        algorithm: Some("1306-start-guard"),
        question: Some(questions::guarded_start),
        after: "A circle comes back to where the circle began, and that need not be the \
            start.",
        ..Part::numbered(4, "Stop at the start?")
    },
    Part {
        before: "No path needs more jumps than there are cells. So this code gives up at that \
            depth. It always ends, and its answers are right.",
        input: || Input::new([1; 6], &[0]),
        algorithm: Some("1306-step-cap"),
        pace: Some(8),
        question: Some(questions::capped),
        after: "It enters the same few cells by a great many paths, and each further cell \
            can double that. Thirty cells can already be too many.",
        ..Part::numbered(5, "Count the steps?")
    },
    Part {
        before: "It doesn't matter how you came to a cell: the same jumps lead on from it. So \
            enter each cell once, and keep those in a set, `seen`. This is a depth-first \
            search, or DFS.",
        input: || Input::new([2, 3, 2, 0, 1], &[2]),
        algorithm: Some("1306-dfs"),
        panels: WITH_CODE,
        keeps_step: true,
        question: Some(questions::why_refuse),
        after: "Each cell is entered once and makes two calls, so the search is linear, and \
            it must end. This is accepted.",
        ..Part::numbered(6, "Mark the cell")
    },
    Part {
        before: "That recursion can be 50,000 calls deep, which is more than some languages \
            allow. A queue does the same job with no recursion. It takes the cells in order of \
            distance. This is a breadth-first search, or BFS.",
        input: || Input::new([3, 4, 4, 1, 3, 2, 0, 4, 1, 3], &[4]),
        algorithm: Some("1306-bfs"),
        question: Some(questions::second_level),
        after: "In problem 45 a level was a range, and two numbers held it. Here its cells \
            lie anywhere, so the queue has to stay.",
        ..Part::numbered(7, "Levels, scattered")
    },
    Part {
        before: "Both searches give the same answer, and both are linear. They differ in the \
            path that they find.",
        input: || Input::new([4, 1, 1, 1, 2, 3, 0], &[3]),
        algorithm: Some("1306-bfs"),
        panels: WITH_CODE,
        link: TO_CHECK,
        question: Some(questions::nearest),
        after: "Now write it. Check that a jump stays inside the array before you read that \
            cell. Mark a cell when you first meet it, and mark the start too.",
        ..Part::numbered(8, "Write either one")
    },
];
