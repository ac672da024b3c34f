use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "Find the problem that you know",
    lede: "Seven short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 8,
        title: "Next, a jump can be too short",
        text: "Jumps, clips and taps all had one thing in common: whatever gets you to a \
            point also gets you to every point before it. The next problem takes that \
            away.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "A tap stands on each point of a long garden. Its number says how far it \
            waters, to the left and to the right. Open as few as you can, so that all the \
            ground from 0 to the flag is wet. If that can't be done, the answer is -1.",
        input: || Input::new([0, 0, 3, 0, 0, 4, 0, 0, 3, 0, 0], &[]),
        question: Some(questions::fewest),
        after: "Once you see each tap as a bar, it no longer matters where it stands. Only \
            its two ends do.",
        ..Part::numbered(1, "Water the garden")
    },
    Part {
        before: "The garden has length `n`, and each line in the picture is one tap. There can \
            be 10,001 taps, so comparing every pair is slow. But look at the second limit too. \
            It decides how much ground one tap can touch.",
        input: || Input::new(vec![100; 10_001], &[]),
        algorithm: Some("1326-dp"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        takes_any_size: true,
        question: Some(questions::walk),
        after: "A tap waters 200 units at most, so this is never more than about 2 million \
            steps. A plain DP will be accepted, only because the ranges are small.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "Let `dp[j]` be the fewest taps that water from 0 to `j`. A tap makes the same \
            offer to each point that it waters after its left end: `dp` at that end, plus one.",
        input: || Input::new([1, 2, 1, 2, 1, 2, 1], &[]),
        algorithm: Some("1326-dp"),
        pace: Some(4),
        question: Some(questions::improvements),
        after: "One tap says the same thing to every point under it. All that we need from \
            it is where it starts, and how far it gets.",
        ..Part::numbered(3, "Let each tap make an offer")
    },
    Part {
        before: "This solution treats a range as a list of whole numbers. If one ends at 2 and \
            the next starts at 3, it joins them. Watch the bars. The next part explains the \
            row `reach`.",
        input: || Input::new([0, 1, 0, 0, 1, 0, 1], &[]),
        algorithm: Some("1326-joins"),
        panels: PICTURE_ONLY,
        contrast: Some("1326-levels"),
        question: Some(questions::dry_ground),
        after: "The garden is the ground between the points. Two taps join only where their \
            water meets, and a tap with a range of 0 waters nothing.",
        ..Part::numbered(4, "Wet points, dry ground")
    },
    Part {
        before: "A tap carries you from the left end of its water to any point up to the \
            right end. That is a jump of problem 45. `reach` holds the longest such jump \
            from each point.",
        input: || Input::new([1, 2, 1, 0, 2, 1, 0, 3, 0, 1], &[]),
        algorithm: Some("1326-levels"),
        question: Some(questions::fold),
        after: "The taps are now folded into `reach`, which is an array for problem 45. Sweep \
            it by levels: the points that one tap gets to, then two, and so on. Each level \
            opens one tap.",
        ..Part::numbered(5, "Move each tap to its left end")
    },
    Part {
        before: "Water that falls left of 0 is lost, so all such taps start at 0. This \
            solution writes each tap into `reach` without a look at what is there.",
        input: || Input::new([0, 4, 2, 0, 0, 0, 1, 0], &[]),
        algorithm: Some("1326-overwrite"),
        question: Some(questions::left_edge),
        after: "Away from the edge, a later tap with the same start always ends further, so \
            this slip passes many tests. At 0 it does not. Always keep the larger.",
        ..Part::numbered(6, "A crowd at the edge")
    },
    Part {
        before: "Could a narrower tap now save a tap later? Open taps of your own, from left \
            to right. Then press Next. Each one is swapped for a tap that waters at \
            least as far, and no gap opens.",
        input: || Input::new([1, 2, 1, 0, 2, 1, 0, 1, 3, 0, 1], &[]),
        arguments: &["1326-levels"],
        ..Part::numbered(9, "Try to beat the sweep")
    },
    Part {
        before: "One more trap. A tap with a range of 0 is useless, so this solution skips \
            ahead to the first point where some water starts.",
        input: || Input::new([0, 0, 0, 2, 0, 1, 1], &[]),
        algorithm: Some("1326-dry-start"),
        panels: WITH_CODE,
        link: TO_CHECK,
        question: Some(questions::dry_start),
        after: "Now write it. Find each tap's start, and never let that be below 0. Keep the \
            longest jump from each start. Sweep from 0, and return -1 when a level gets \
            no further.",
        ..Part::numbered(7, "Write it, from 0")
    },
];
