use super::questions;
use crate::exercises::lesson::{Closing, Lesson, PICTURE_ONLY, Part, TO_CHECK, WITH_CODE, link};
use crate::problems::input::Input;

pub static LESSON: Lesson = Lesson {
    title: "When reach has holes",
    lede: "Eight short parts, about ten minutes.",
    parts: PARTS,
    closing: Closing {
        number: 9,
        title: "Next, jumps go back",
        text: "The frontier worked because cells left the queue from left to right. The \
            next problem lets you jump to the left as well, and that order is gone.",
    },
};

const PARTS: &[Part] = &[
    Part {
        before: "You may land only on a 0. Each jump must be at least `minJump` long, and at \
            most `maxJump`. Get to the flag.",
        input: || Input::new([0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0], &[3, 4]),
        question: Some(questions::holes),
        after: "This is new. In problem 55, a jump could always be cut short. Here you can \
            be forced to fly over a cell that you would like to use.",
        ..Part::numbered(1, "Cross on the 0s")
    },
    Part {
        before: "The string can be long, and a jump can be nearly as long as the string. So a \
            range can be very wide.",
        input: || Input::new(vec![0; 5000], &[1, 2500]),
        algorithm: Some("1871-window"),
        panels: PICTURE_ONLY,
        shows_limits: true,
        takes_any_size: true,
        question: Some(questions::pairs),
        after: "With 100,000 cells, that count can be 5 billion. Whatever you do, each cell \
            may be read only a few times.",
        ..Part::numbered(2, "Read the limits")
    },
    Part {
        before: "Problem 55 kept only the furthest cell that is reached. Try that here: take \
            a 0 if it is in range of any cell up to `farthest`.",
        input: || Input::new([0, 0, 0, 0, 1, 0, 1, 0, 0], &[3, 3]),
        algorithm: Some("1871-one-interval"),
        panels: PICTURE_ONLY,
        contrast: Some("1871-bfs"),
        question: Some(questions::one_number),
        after: "What is reached has holes in it, so it is not one interval. You must \
            remember each cell.",
        ..Part::numbered(3, "One number is not enough")
    },
    Part {
        before: "So keep a row, `reached`. Go from left to right. Each cell that is reached \
            marks every 0 in its range.",
        input: || Input::new([0, 0, 0, 0, 1, 0, 0, 0, 0], &[2, 5]),
        algorithm: Some("1871-scan"),
        pace: Some(4),
        link: link("Race it against the next idea", "compare", &[]),
        question: Some(questions::most_read),
        after: "This method gives the right answer. But neighbours have nearly the same range, \
            and only the first read of a cell can find anything. With wide ranges it times \
            out.",
        ..Part::numbered(4, "Mark every range")
    },
    Part {
        before: "Put the reached cells in a queue, and keep one number, `farthest`: the last \
            cell that any scan has read. It is called the frontier.",
        input: || Input::new([0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0], &[3, 5]),
        algorithm: Some("1871-bfs"),
        question: Some(questions::second_scan),
        after: "A scan starts at `i + minJump`, or just after `farthest`, whichever is \
            later. The one number is back, but it now says what is scanned, \
            and not what is reached.",
        ..Part::numbered(5, "Never scan a cell twice")
    },
    Part {
        before: "Step through, and watch the order of the `queue`. Cells join from left to \
            right, so they leave in that order. Their ranges only ever move right.",
        input: || Input::new([0, 1, 0, 0, 0, 1, 0, 1, 1, 0], &[2, 4]),
        algorithm: Some("1871-bfs"),
        keeps_step: true,
        question: Some(questions::why_safe),
        after: "So each cell is scanned once at most, and joins once at most. The work is \
            linear, however wide the ranges are.",
        ..Part::numbered(6, "Why nothing is missed")
    },
    Part {
        before: "There is a second way. Ask of each cell whether any reached cell can jump to \
            it. Those cells are a window behind it, and `count` says how many of them \
            are reached.",
        input: || Input::new([0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0], &[3, 5]),
        algorithm: Some("1871-window"),
        panels: WITH_CODE,
        question: Some(questions::window),
        after: "As `i` moves on, one cell enters the window and one leaves. A sliding window \
            will come back in problem 1696.",
        ..Part::numbered(7, "Or look back")
    },
    Part {
        before: "This code gives the right answers, and still times out. Step through it, and \
            watch the row of reads.",
        input: || Input::new([0; 8], &[1, 2]),
        algorithm: Some("1871-short-frontier"),
        panels: WITH_CODE,
        link: TO_CHECK,
        question: Some(questions::copies),
        after: "Now write either one. For the frontier, test both ends of the scan: it \
            starts after `farthest`, and stops at the end of the string.",
        ..Part::numbered(8, "Write it, and count")
    },
];
