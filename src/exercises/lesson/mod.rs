//! A lesson: short parts, each with one idea, one live figure, and a question about that figure.

pub mod question;

use serde::{Serialize, Serializer};

use self::question::{Asked, LessonQuestion};
use crate::error::Error;
use crate::problems::format::Format;
use crate::problems::input::Input;

/// The reader has to work the answer out from the picture.
const MOST_ITEMS: usize = 300;

pub const PICTURE_ONLY: Option<&str> = Some("input array");
pub const WITH_CODE: Option<&str> = Some("input array sentence controls code");

/// Backticks mark names from a listing. The reader can change each figure's input, so only a question
/// may speak of its numbers.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesson {
    pub title: &'static str,
    pub lede: &'static str,
    /// In the order in which they are read.
    pub parts: &'static [Part],
    pub closing: Closing,
}

/// The last part, which leads to the later problems.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Closing {
    pub number: usize,
    pub title: &'static str,
    pub text: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Part {
    /// Its name in links and in stored progress, which never changes. Only a question's is shown.
    pub number: usize,
    pub title: &'static str,
    pub before: &'static str,
    /// Shown once its question has been answered.
    pub after: &'static str,
    #[serde(skip)]
    pub input: fn() -> Input,
    /// The solver to step, or the arguments to try. With neither, the reader plays the game by hand.
    pub algorithm: Option<&'static str>,
    pub arguments: &'static [&'static str],
    pub panels: Option<&'static str>,
    /// Steps in a second.
    pub pace: Option<u32>,
    /// Whether it lists LeetCode's limits.
    pub shows_limits: bool,
    /// Whether an edit may leave the run where it is, because no frame shows the answer.
    pub keeps_step: bool,
    /// Whether answering shows the run's last frame.
    pub reveals_end: bool,
    /// The figure shows its last step, and answering shows where this solver ends on the same input.
    pub contrast: Option<&'static str>,
    #[serde(rename = "hasQuestion", serialize_with = "is_some")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean"))]
    pub question: Option<fn(&Input) -> Asked>,
    /// Whether its question is answered by counting, and so suits input of any size.
    #[serde(skip)]
    pub takes_any_size: bool,
    pub link: Option<PartLink>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PartLink {
    pub text: &'static str,
    pub view: &'static str,
    pub fields: &'static [(&'static str, &'static str)],
}

pub const fn link(
    text: &'static str,
    view: &'static str,
    fields: &'static [(&'static str, &'static str)],
) -> Option<PartLink> {
    Some(PartLink { text, view, fields })
}

pub const TO_CHECK: Option<PartLink> = link("Write it, and check your code", "check", &[]);

fn is_some<T, S: Serializer>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(value.is_some())
}

impl Part {
    /// The part with this number, with nothing in it yet.
    pub const fn numbered(number: usize, title: &'static str) -> Self {
        Self {
            number,
            title,
            before: "",
            after: "",
            input: Input::default,
            algorithm: None,
            arguments: &[],
            panels: None,
            pace: None,
            shows_limits: false,
            keeps_step: false,
            reveals_end: false,
            contrast: None,
            question: None,
            takes_any_size: false,
            link: None,
        }
    }

    /// The error says why this input leaves nothing to ask.
    pub fn ask(&self, format: &Format, input: &Input) -> Result<LessonQuestion, Error> {
        let question = self.question.ok_or_else(|| Error::new("it has no question"))?;
        if !self.takes_any_size && input.nums.len() / format.width() > MOST_ITEMS {
            let unit = format.unit;
            return Err(Error::new(format!("it takes an array of up to {MOST_ITEMS} {unit}s")));
        }
        Ok(question(input)?.finish())
    }
}
