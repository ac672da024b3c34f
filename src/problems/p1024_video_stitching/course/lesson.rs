use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "Clips are jumps in disguise",
    lede: "Seven short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 8,
        title: "Next, the bars are not given",
        text: "You solved this by turning it into a problem that you knew. The next one is \
            the same line again, but it gives you no starts and ends: you must work them \
            out.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "Each bar is a clip of one long film. Clips may overlap. Pick as few as you \
            can, so that the whole film from 0 to the flag is there. If that can't be done, \
            the answer is -1.",
        input: || Input::new([2, 8, 0, 5, 5, 10, 0, 2, 8, 10], &[10]),
        question: Some(questions::fewest),
        after: "The longest clip is tempting, but it can leave a piece at each end. What \
            counts is how well a clip follows the one before it.",
        ..Part::numbered(1, "Cut the film")
    },
    Part {
        before: "Before you look for a clever idea, ask how clever it has to be. A judge \
            allows some tens of millions of simple steps.",
        input: || Input::new((0..100).flat_map(|k| [k, (k + 2).min(100)]), &[100]),
        algorithm: Some("1024-dp"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        question: Some(questions::checks),
        after: "At the limits that is 10,000 checks, which is nothing. Only trying every set \
            of clips is too slow. So speed is not the danger in this problem. A wrong \
            answer is.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "Let `dp[i]` be the fewest clips that cover from 0 to `i`. The last of them \
            runs up to `i`, and the others must get to its start. So try each clip as \
            the last.",
        input: || Input::new([2, 5, 0, 3, 4, 6, 0, 1], &[6]),
        algorithm: Some("1024-dp"),
        pace: Some(4),
        question: Some(questions::dp_entry),
        after: "This method gives the right answer, and it is accepted. But most of its steps \
            read a clip that is nowhere near `i`. There is a shorter way, once the rule is \
            quite clear.",
        ..Part::numbered(3, "Try every last clip")
    },
    Part {
        before: "Here is a solution that many people write. It makes sure that each whole \
            second, from 0 to the end, is in some clip. Watch the bars. The next part explains \
            the numbers under them.",
        input: || Input::new([0, 2, 3, 6, 1, 4, 5, 8], &[8]),
        algorithm: Some("1024-points"),
        panels: PICTURE_ONLY,
        contrast: Some("1024-levels"),
        question: Some(questions::stretches),
        after: "The film lies between the numbers. Two clips join only if the second starts \
            at the end of the first, or earlier.",
        ..Part::numbered(4, "Seconds are not the film")
    },
    Part {
        before: "Stand at the start of a clip. It takes you to any point up to its end, just \
            as a jump does in problem 45. If several clips start together, only the \
            longest matters. `reach` holds its length.",
        input: || Input::new([3, 7, 0, 2, 6, 9, 0, 4, 2, 5, 2, 3], &[9]),
        algorithm: Some("1024-levels"),
        question: Some(questions::fold),
        after: "This one pass folds the clips into `reach`, and then they are not needed. What \
            is left is an array of jump lengths, and the fewest clips are the fewest jumps \
            across it.",
        ..Part::numbered(5, "A clip is a jump")
    },
    Part {
        before: "Call the points that need the same number of clips a level. While you read \
            one level, `farthest` finds where the next one ends. Each new level costs one \
            clip. This walk from left to right is the sweep.",
        input: || Input::new([3, 7, 0, 2, 6, 9, 0, 4, 2, 5, 2, 3], &[9]),
        algorithm: Some("1024-levels"),
        panels: WITH_CODE,
        question: Some(questions::two_clips),
        after: "No clips are sorted, and none are compared with each other. Each clip is \
            read once, and so is each point.",
        ..Part::numbered(6, "Count the levels")
    },
    Part {
        before: "The sweep always takes the clip that ends furthest, of those that leave no \
            gap. Pick clips of your own, from left to right. Then press Next, and see \
            each one swapped for a clip that is no worse.",
        input: || Input::new([0, 2, 0, 4, 1, 5, 3, 7, 5, 9, 6, 10, 8, 10], &[10]),
        arguments: &["1024-levels"],
        ..Part::numbered(9, "Try to beat it")
    },
    Part {
        before: "Problem 45 promises that the end can be reached. This one does not. Here is \
            the loop of 45, copied with only one test at the end.",
        input: || Input::new([0, 3, 1, 4, 5, 8], &[8]),
        algorithm: Some("1024-gap-unseen"),
        panels: WITH_CODE,
        link: TO_CHECK,
        question: Some(questions::gap),
        after: "Now write it in three steps. Fill `reach`. Sweep it by levels, from 0. \
            Return -1 as soon as a level ends and gets no further.",
        ..Part::numbered(7, "Write it, and mind the gap")
    },
];
