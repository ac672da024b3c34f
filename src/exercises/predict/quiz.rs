use serde::Serialize;

use crate::engine::frame::Frame;
use crate::engine::scene::{Mark, MarkKind, Scene};

pub const PAST_THE_END: &str = "Pick the last cell for anywhere past the end.";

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

/// A short run, laid out whole so that questions can be read off it.
pub struct Quiz<'a> {
    pub nums: &'a [u32],
    pub frames: Vec<Frame>,
}

impl Quiz<'_> {
    pub fn var(&self, step: usize, name: &str) -> Option<usize> {
        self.frames[step].vars.get(name)
    }

    pub fn last(&self) -> usize {
        self.nums.len() - 1
    }

    /// A question asked at frame `before` about cell `subject`, and answered by frame `after`.
    pub fn ask(
        &self,
        before: usize,
        after: usize,
        subject: Option<usize>,
        right: usize,
    ) -> Question {
        let mut scene = self.frames[before].scene.clone();
        // What is left of the previous step would mislead, and the next step's arcs would tell.
        scene.arcs.clear();
        scene.token = None;
        scene.pointers.retain(|pointer| !["i", "j"].contains(&&*pointer.name));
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
}
