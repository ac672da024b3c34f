//! The lesson of problems 55 and 45.

use super::questions::{dp_work, on};
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, WITH_CODE, link};
use crate::problems::input::Input;

const LEVELS: [i32; 10] = [2, 3, 1, 1, 2, 4, 2, 0, 1, 0];
/// Both wrong rules fail on it, and on the way greedy stands behind the longest jump.
const RIVALS: [i32; 9] = [3, 3, 3, 1, 1, 3, 1, 1, 0];

pub static LESSON: Lesson = Lesson {
    title: "From a game to a search with no queue",
    lede: "Ten short parts, about twenty minutes.",
    parts: PARTS,
    closing: Closing {
        number: 10,
        title: "Change one rule",
        text: "All of this rested on one fact: a jump can be cut short. Each problem below \
            changes one rule. Guess whether a frontier is still enough, and whether its \
            levels are still ranges.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "You stand on the first cell. Its number is the furthest you may jump from \
            it, and any shorter jump is allowed too. Pick cells to get to the flag.",
        input: || Input::new([2, 3, 0, 1, 2, 0, 1], &[]),
        question: Some(|input| {
            on(input, 1).fewest("What is the fewest jumps that gets you there?".into())
        }),
        after: "You have just met both problems. LeetCode 55 asks whether the last cell can \
            be reached at all. LeetCode 45 asks in how few jumps.",
        ..Part::numbered(1, "Play the game")
    },
    Part {
        before: "Start with the first problem. You could keep a list of the cells that you \
            can get to. What would that list look like?",
        input: || Input::new([3, 1, 0, 2, 1, 0, 4, 1], &[]),
        algorithm: Some("greedy"),
        keeps_step: true,
        question: Some(|input| on(input, 2).prefix()),
        after: "What is reachable is always a prefix of the array, and one number, \
            `longest`, says where it ends. Read the cells in order and push `longest` \
            out. If you come to a cell beyond it, you are stuck.",
        ..Part::numbered(2, "One number holds everything reachable")
    },
    Part {
        before: "One number is enough only if no cell before it is left out. Look for one. \
            Change the array to make one, if you can.",
        input: || Input::new([4, 0, 0, 3, 0, 0, 1, 0, 2], &[]),
        arguments: &["no-holes"],
        ..Part::numbered(11, "Hunt for a hole")
    },
    Part {
        before: "Now count jumps. The tempting plan is to jump as far as you can every time.",
        input: || Input::new([3, 1, 5, 1, 1, 1, 1, 0], &[]),
        algorithm: Some("full-jump"),
        panels: PICTURE_ONLY,
        contrast: Some("bfs"),
        question: Some(|input| on(input, 3).longest_jump()),
        after: "A jump is worth what it opens up, not how far it goes. The longest one can \
            fly over the very cell that you needed.",
        ..Part::numbered(3, "The longest jump is not the best")
    },
    Part {
        before: "Let `dp[i]` be the fewest jumps to index `i`. The last of them came from \
            some earlier cell `j`. So look at every `j` that can get there, take the \
            smallest `dp[j]`, and add one.",
        input: || Input::new([2, 3, 1, 1, 2, 0], &[]),
        algorithm: Some("dp"),
        question: Some(|input| on(input, 4).dp_cell()),
        after: "This is dynamic programming, and it is right: it tries everything. The \
            `longest` row is only its quick test of whether a cell up to `j` can get to \
            `i`.",
        ..Part::numbered(4, "Try every last jump")
    },
    Part {
        before: "LeetCode gives arrays of up to 10,000 cells. See how the same solver's work \
            grows with the length.",
        input: || Input::new(vec![1; 10_000], &[]),
        algorithm: Some("dp"),
        pace: Some(1_000_000),
        question: Some(dp_work),
        takes_any_size: true,
        after: "Every cell is compared with every earlier one, so the work grows with the \
            square of the length. Nearly all of those comparisons change nothing.",
        link: link("Race it against BFS", "compare", &[("pattern", "ones"), ("n", "10000")]),
        ..Part::numbered(5, "Watch it time out")
    },
    Part {
        before: "Fewest jumps is a shortest path, so use breadth-first search. Take the \
            nearest cell from a queue, try each of its jumps, and put every new cell at \
            the back.",
        input: || Input::new([3, 3, 3, 2, 2, 1, 0], &[]),
        algorithm: Some("queue"),
        question: Some(|input| on(input, 6).new_cells()),
        after: "Each cell is found once, and all the remaining tries are wasted, so this can \
            be quadratic too. But step through and watch the `queue` row. It never has a \
            hole in it. It is always a run of neighbouring cells.",
        ..Part::numbered(6, "Search outwards, with a queue")
    },
    Part {
        before: "Call the cells that need the same number of jumps a level. The queue holds \
            one level, and then the next.",
        input: || Input::new(LEVELS, &[]),
        algorithm: Some("bfs"),
        panels: WITH_CODE,
        question: Some(|input| {
            on(input, 7).reach("Which is the last index that two jumps can reach?".into(), 2)
        }),
        after: "A range needs two numbers, not a queue. `i` is its front and `currentMax` is \
            its back. While you scan one level, `nextMax` finds where the next one ends. \
            No jump is tried one by one, and each cell is read once at most.",
        ..Part::numbered(7, "Levels are ranges, so drop the queue")
    },
    Part {
        before: "Two numbers hold a level only if its cells lie side by side. Look for a cell \
            that is out of order.",
        input: || Input::new([2, 4, 0, 0, 1, 3, 0, 1, 0], &[]),
        arguments: &["levels"],
        ..Part::numbered(12, "Try to mix the levels")
    },
    Part {
        before: "Most editorials show this version, and call it greedy. It walks along once, \
            and counts a jump each time `i` meets `currentEnd`.",
        input: || Input::new(LEVELS, &[]),
        algorithm: Some("sweep"),
        panels: WITH_CODE,
        question: Some(|input| on(input, 8).level_ends()),
        after: "Once for each jump, because its bands are the levels that the search would \
            find. `currentEnd` is `currentMax`, `farthest` is `nextMax`, and `jumps` is \
            `level`. It never picks a jump at all. It only counts levels.",
        ..Part::numbered(8, "The same thing in one loop")
    },
    Part {
        before: "The search never compares paths. So how can it be sure that none is shorter?",
        input: || Input::new(LEVELS, &[]),
        algorithm: Some("bfs"),
        panels: PICTURE_ONLY,
        reveals_end: true,
        question: Some(|input| on(input, 9).one_fewer()),
        after: "No path gets ahead of the bands, so the first band that holds the flag gives \
            the answer.",
        ..Part::numbered(9, "Why no path can beat it")
    },
    Part {
        before: "One path always keeps up with the bands: jump to the cell that reaches \
            furthest. Pick cells to draw any path of your own. Then press Next, and see \
            it become greedy's.",
        input: || Input::new(RIVALS, &[]),
        arguments: &["furthest"],
        ..Part::numbered(13, "Try to beat greedy")
    },
    Part {
        before: "A good argument must fail on a wrong rule. Draw a path that beats this one, \
            and find the jump where the argument breaks.",
        input: || Input::new(RIVALS, &[]),
        arguments: &["longest-jump", "biggest-value", "furthest"],
        ..Part::numbered(14, "Try the same on a wrong rule")
    },
];
