//! Questions about what a solver does next. Each is read off its real trace, and answered with a pick.

use crate::engine::scene::{BarKind, Mark, MarkKind, Scene, Window};
use crate::engine::trace::Trace;
use crate::error::Error;
use crate::problems::input::Input;
use crate::text::joined;

pub const PAST_THE_END: &str = "Pick the last cell for anywhere past the end.";

const ONE_CELL: Window = Window { cells: 1, first: None };
const MOST_QUESTIONS: usize = 4;
/// Working out a question can read the whole array, so a long run offers only a spread of its steps.
const MOST_CANDIDATES: usize = 48;
/// How many steps are read in search of one kind of event.
const MOST_READ: usize = 400;

fn spread<T>(items: impl ExactSizeIterator<Item = T>, most: usize) -> impl Iterator<Item = T> {
    let stride = items.len().div_ceil(most).max(1);
    items.step_by(stride)
}

/// What is wrong with a pick.
type Objection = Box<dyn Fn(&Quiz, usize) -> String>;

pub struct Question {
    pub prompt: String,
    /// The step at which it is asked, and the one that answers it.
    pub before: usize,
    pub after: usize,
    /// The cell that it is about.
    pub subject: Option<usize>,
    /// What is picked and how many there are, if it is an interval and not a cell.
    pub intervals: Option<(&'static str, usize)>,
    /// Every pick that it allows, in order.
    pub right: Vec<usize>,
    /// Whether the entry that was last written would give the answer away.
    pub hides_entry: bool,
    pub reason: String,
    pub objection: Objection,
}

/// A run, and the input that it is on.
pub struct Quiz {
    pub input: Input,
    /// The input's values, for a problem in which they are lengths.
    pub nums: Vec<u32>,
    pub trace: Trace,
}

impl Quiz {
    pub fn new(input: Input, trace: Trace) -> Self {
        Self { nums: input.lengths(), input, trace }
    }

    /// The questions that `ask` finds in a spread of the steps.
    pub fn of_steps(&self, ask: &dyn Fn(usize) -> Option<Question>) -> Vec<Question> {
        spread(1..self.trace.length() - 1, MOST_CANDIDATES).filter_map(ask).collect()
    }

    /// The first and last steps of a spread of the chapters.
    fn chapters(&self) -> Vec<(usize, usize)> {
        let starts = [self.trace.chapters(), &[self.trace.length() - 1]].concat();
        spread(starts.windows(2), MOST_CANDIDATES).map(|pair| (pair[0], pair[1] - 1)).collect()
    }

    /// The questions that `ask` finds in those chapters.
    pub fn of_chapters(&self, ask: &dyn Fn(usize, usize) -> Option<Question>) -> Vec<Question> {
        self.chapters().into_iter().filter_map(|(first, last)| ask(first, last)).collect()
    }

    /// The questions that `ask` finds at steps with this event, near the starts of those chapters.
    pub fn of_event(&self, event: &str, ask: &dyn Fn(usize) -> Option<Question>) -> Vec<Question> {
        let (chapters, mut questions) = (self.chapters(), Vec::new());
        for &(first, last) in &chapters {
            for step in first..=last.min(first + MOST_READ / chapters.len()) {
                if self.event(step) == event {
                    questions.extend(ask(step));
                }
            }
        }
        questions
    }

    pub fn event(&self, step: usize) -> &'static str {
        self.trace.describe(step).map_or("", |(scene, _)| scene.event)
    }

    /// At least one. Stored answers are counted by position, so short runs keep their questions.
    pub fn choose(&self, candidates: fn(&Self) -> Vec<Question>) -> Vec<Question> {
        let all = candidates(self);
        if all.is_empty() {
            return vec![self.ending()];
        }
        spread(all.into_iter(), MOST_QUESTIONS).collect()
    }

    pub fn var(&self, step: usize, name: &str) -> Option<usize> {
        self.trace.frame_in(step, ONE_CELL).ok()?.vars.get(name)
    }

    pub fn last(&self) -> usize {
        self.trace.board().size() - 1
    }

    /// A question asked at frame `before` about cell `subject`, and answered by frame `after`.
    pub fn ask(
        &self,
        before: usize,
        after: usize,
        subject: Option<usize>,
        right: usize,
    ) -> Question {
        let right = right.min(self.last());
        let answer = self.trace.frame_in(after, ONE_CELL);
        Question {
            prompt: String::new(),
            before,
            after,
            subject,
            intervals: None,
            right: vec![right],
            hides_entry: true,
            reason: answer.map(|frame| frame.scene.sentence).unwrap_or_default(),
            objection: Box::new(move |_, cell| {
                format!("Index {cell} is too {}.", if cell < right { "near" } else { "far" })
            }),
        }
    }

    /// For a run that is over before its solver has any choice to make.
    pub fn ending(&self) -> Question {
        let question = self.ask(0, self.trace.length() - 1, None, self.trace.result().furthest);
        Question { prompt: "Which is the furthest cell that can be reached?".into(), ..question }
    }

    pub fn scene(
        &self,
        question: &Question,
        answered: bool,
        window: Window,
    ) -> Result<Scene, Error> {
        if answered {
            return Ok(self.trace.frame_in(question.after, window)?.scene);
        }
        let centred = question.subject.map(|cell| cell.saturating_sub(window.cells / 2));
        let window = Window { first: window.first.or(centred), ..window };
        let mut scene = self.trace.frame_in(question.before, window)?.scene;
        // What is left of the previous step would mislead, and the next step's arcs would tell.
        scene.arcs.clear();
        scene.token = None;
        scene.pointers.retain(|pointer| !["i", "j"].contains(&&*pointer.name));
        scene.marks =
            Vec::from_iter(question.subject.map(|cell| Mark::new(cell, MarkKind::Current)));
        for bar in scene.insets.lanes.iter_mut().flat_map(|lanes| &mut lanes.bars) {
            if bar.kind == BarKind::Current {
                bar.kind = BarKind::Kept;
            }
        }
        for row in &mut scene.rows {
            let written = row.written.filter(|_| question.hides_entry);
            let asked = written.and_then(|cell| cell.checked_sub(scene.first));
            if let Some(value) = asked.and_then(|offset| row.values.get_mut(offset)) {
                *value = "?".into();
            }
            (row.read, row.written) = (None, None);
        }
        Ok(scene)
    }

    pub fn ruling(&self, question: &Question, picked: usize) -> String {
        let Question { right, reason, objection, .. } = question;
        if right.contains(&picked) {
            return format!("Right. {reason}");
        }
        let noun = question.intervals.map_or("index", |(unit, _)| unit);
        let answer = match right[..] {
            [first, _, .., last] if last - first + 1 == right.len() => {
                format!("any {noun} from {first} to {last}")
            }
            [first, second, third, _, _, ..] => {
                format!("{noun} {first}, {second} or {third}, among others")
            }
            [ref others @ .., last] if !others.is_empty() => {
                format!("{noun} {} or {last}", joined(others, ", "))
            }
            _ => format!("{noun} {}", right[0]),
        };
        format!("{} The answer is {answer}. {reason}", objection(self, picked))
    }
}
