//! Questions about what a solver does next. Each is read off its real trace, and answered with a cell.

use serde::Serialize;

use crate::machine::landing;
use crate::scene::{Mark, MarkKind, Scene};
use crate::site::fewest_jumps;
use crate::words::{indices_are, jumps, reach_of};
use crate::{Algorithm, Error, Frame, trace};

const MOST_QUESTIONS: usize = 4;
const PAST_THE_END: &str = "Pick the last cell for anywhere past the end.";

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    pub prompt: String,
    pub before: Scene,
    pub after: Scene,
    /// Every cell that is a right answer.
    pub right: Vec<usize>,
    pub reason: String,
    /// For each cell, what is wrong with picking it.
    pub objections: Vec<String>,
}

struct Quiz<'a> {
    nums: &'a [u32],
    frames: Vec<Frame>,
    /// The first step of each chapter, and then the last frame.
    chapters: Vec<usize>,
}

pub fn questions(algorithm: Algorithm, nums: &[u32]) -> Result<Vec<Question>, Error> {
    let trace = trace(algorithm, nums)?;
    let frames = (0..trace.length()).map(|step| trace.frame(step)).collect::<Result<_, _>>()?;
    let chapters = [trace.chapters(), &[trace.length() - 1]].concat();
    let quiz = Quiz { nums, frames, chapters };
    let chapters = quiz.chapters.windows(2).map(|pair| (pair[0], pair[1] - 1));
    let all: Vec<Question> = match algorithm {
        Algorithm::Greedy => {
            (1..trace.length() - 1).filter_map(|step| quiz.frontier(step)).collect()
        }
        Algorithm::Goal => chapters.map(|(first, last)| quiz.next_goal(first, last)).collect(),
        Algorithm::Dp => chapters.filter_map(|(first, last)| quiz.source(first, last)).collect(),
        Algorithm::Queue => chapters.filter_map(|(first, last)| quiz.tail(first, last)).collect(),
        Algorithm::Bfs => {
            chapters.filter_map(|(first, last)| quiz.level(first, last, "nextMax")).collect()
        }
        Algorithm::Sweep => {
            chapters.filter_map(|(first, last)| quiz.level(first - 1, last, "farthest")).collect()
        }
    };
    let stride = all.len().div_ceil(MOST_QUESTIONS).max(1);
    Ok(all.into_iter().step_by(stride).collect())
}

impl Quiz<'_> {
    fn var(&self, step: usize, name: &str) -> Option<usize> {
        self.frames[step].vars.get(name)
    }

    fn last(&self) -> usize {
        self.nums.len() - 1
    }

    /// A question asked at frame `before` about cell `subject`, and answered by frame `after`.
    fn ask(&self, before: usize, after: usize, subject: Option<usize>, right: usize) -> Question {
        let mut scene = self.frames[before].scene.clone();
        // What is left of the previous step would mislead, and the next step's arcs would tell.
        scene.arcs.clear();
        scene.token = None;
        scene.pointers.retain(|pointer| !["i", "j"].contains(&pointer.name));
        scene.marks = subject.map(|cell| Mark::new(cell, MarkKind::Current)).into_iter().collect();
        for row in &mut scene.rows {
            (row.read, row.written) = (None, None);
        }
        let right = right.min(self.last());
        let objection = |cell: usize| {
            format!("Index {cell} is too {}.", if cell < right { "near" } else { "far" })
        };
        Question {
            prompt: String::new(),
            before: scene,
            after: self.frames[after].scene.clone(),
            right: vec![right],
            reason: self.frames[after].scene.sentence.clone(),
            objections: (0..self.nums.len()).map(objection).collect(),
        }
    }

    fn frontier(&self, step: usize) -> Option<Question> {
        let (i, before) = (self.var(step, "i")?, self.var(step - 1, "longest")?);
        let prompt =
            format!("Next it reads index {i}. Where is `longest` after that? {PAST_THE_END}");
        let question = self.ask(step - 1, step, Some(i), self.var(step, "longest")?);
        (i <= before && before < self.last()).then_some(Question { prompt, ..question })
    }

    fn next_goal(&self, first: usize, last: usize) -> Question {
        let goal = self.var(first - 1, "goal").unwrap_or(0);
        let next = self.var(last, "goal").unwrap_or(0);
        let objection = |cell: usize| match cell {
            _ if cell > goal => format!("`goal` only moves left of index {goal}."),
            _ if cell == goal => "It does move.".into(),
            _ if landing(self.nums, cell) < goal => {
                format!("{} That is short of {goal}.", reach_of(self.nums, cell))
            }
            _ => format!("Index {cell} can reach {goal}, but the scan meets a nearer cell first."),
        };
        let question = self.ask(first - 1, last, None, next);
        Question {
            prompt: format!(
                "`goal` is on index {goal}. Which cell does it move to next? If none, pick index {goal}."
            ),
            objections: (0..self.nums.len()).map(objection).collect(),
            reason: if next == goal {
                format!("No cell before index {goal} can jump that far, so `goal` stays.")
            } else {
                question.reason.clone()
            },
            ..question
        }
    }

    fn level(&self, before: usize, after: usize, frontier: &str) -> Option<Question> {
        let end = self.var(before, frontier).filter(|&end| end < self.last())?;
        let next = self.var(after, frontier).unwrap_or(0);
        let start = self.var(before + 1, "i").unwrap_or(0);
        let away = fewest_jumps(&self.nums[..=start]).unwrap_or(0);
        let grew = (before + 1..=after).find(|&step| self.var(step, frontier) == Some(next));
        let mut question = self.ask(before, after, None, next);
        question.prompt = format!(
            "So far, {} {} away. What is the furthest cell that one more jump reaches? {PAST_THE_END}",
            indices_are(start, end),
            jumps(away),
        );
        question.reason = match grew.filter(|_| next > end) {
            Some(step) => {
                question.after = self.frames[step].scene.clone();
                let best = reach_of(self.nums, self.var(step, "i").unwrap_or(0));
                let rest =
                    if next < self.last() { " No cell of that level does better." } else { "" };
                format!("{best}{rest}")
            }
            None => {
                format!("No cell of that level gets past index {end}, so nothing new is found.")
            }
        };
        Some(question)
    }

    fn tail(&self, first: usize, last: usize) -> Option<Question> {
        let i = self.var(first, "i")?;
        let newest = |step: usize| (0..=step).filter_map(|step| self.var(step, "j")).max();
        let (before, after) = (newest(first).unwrap_or(0), newest(last)?);
        let reach = reach_of(self.nums, i);
        let outcome = if after > before {
            format!("So the `queue` now ends with index {after}.")
        } else {
            format!("Every cell up to index {after} has been seen, so nothing joins.")
        };
        (before < self.last()).then(|| Question {
            prompt: format!(
                "Index {i} has left the `queue`. Once it has tried its jumps, which cell is the \
                 latest to have joined?"
            ),
            reason: format!("{reach} {outcome}"),
            ..self.ask(first, last, Some(i), after)
        })
    }

    fn source(&self, first: usize, last: usize) -> Option<Question> {
        let i = self.var(first, "i").filter(|&i| i > 1)?;
        let dp = |cell: usize| fewest_jumps(&self.nums[..=cell]);
        let best = dp(i)?;
        // The listing's test, which a cell may pass thanks to an earlier one.
        let longest = |j: usize| (0..=j).map(|cell| landing(self.nums, cell)).max().unwrap_or(0);
        let right: Vec<usize> =
            (0..i).filter(|&j| longest(j) >= i && dp(j) == Some(best - 1)).collect();
        let objection = |j: usize| match dp(j) {
            _ if j >= i => format!("The jump into index {i} has to start before it."),
            Some(away) if longest(j) >= i => {
                format!("Index {j} passes the test, but `dp[{j}]` + 1 = {} is more.", away + 1)
            }
            _ => format!("`longest[{j}]` is {}, which is short of {i}.", longest(j)),
        };
        let via = *right.first()?;
        let ties = match right[1..] {
            [] => String::new(),
            [other] => format!(" Index {other} ties with it."),
            _ => format!(" Indices {} to {} tie with it.", right[1], right[right.len() - 1]),
        };
        Some(Question {
            prompt: format!(
                "What is `dp[{i}]`? Of the cells whose `longest` is {i} or more, pick one whose \
                 `dp`, plus one jump, gives it."
            ),
            reason: format!(
                "Index {via} can jump to {i}, so `dp[{i}]` = `dp[{via}]` + 1 = {best}.{ties}"
            ),
            objections: (0..self.nums.len()).map(objection).collect(),
            right,
            ..self.ask(first - 1, (first + via).min(last), Some(i), via)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::practice::exercise;

    fn answers(algorithm: Algorithm) -> Vec<Vec<usize>> {
        let questions = questions(algorithm, &[2, 3, 1, 1, 2, 0, 0]).unwrap();
        questions.into_iter().map(|question| question.right).collect()
    }

    #[test]
    fn right_answers_match_those_worked_out_separately() {
        assert_eq!(answers(Algorithm::Greedy), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Goal), [[4], [2], [0]]);
        assert_eq!(answers(Algorithm::Bfs), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Sweep), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Queue), [[2], [4], [6]]);
        assert_eq!(answers(Algorithm::Dp), [vec![0], vec![1, 2], vec![4]]);
    }

    #[test]
    fn the_dp_accepts_every_cell_that_its_question_allows() {
        // Index 3 holds 0, but `longest[3]` is 5 and `dp[3]` is 1.
        assert_eq!(questions(Algorithm::Dp, &exercise(1, 6)).unwrap()[1].right, [1, 2, 3]);
    }

    #[test]
    fn every_exercise_has_questions_for_every_solver() {
        for (seed, round) in (0..20).flat_map(|seed| (1..9).map(move |round| (seed, round))) {
            for &algorithm in Algorithm::ALL {
                let count = questions(algorithm, &exercise(seed, round)).unwrap().len();
                assert!((1..=MOST_QUESTIONS).contains(&count), "{algorithm:?} {seed} {round}");
            }
        }
    }
}
