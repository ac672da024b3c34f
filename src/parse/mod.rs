//! Reads the input of any format from text as people paste it. `docs/input.md` states the rules.
//!
//! `example` finds the input among headings and explanations. `assignment` finds the parameters that
//! have names, and blanks them. `layout` reads what is left as a list or as rows, and `parameter`
//! then gives each parameter its value.

mod array;
mod assignment;
mod brackets;
mod calls;
mod character;
mod comment;
mod example;
mod expression;
mod group;
mod items;
mod labels;
mod layout;
mod lexer;
mod line;
mod list;
mod message;
mod names;
mod number;
mod parameter;
mod rows;
mod surroundings;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod words;

use self::assignment::Assignments;
use self::brackets::Lists;
use self::example::Example;
use self::lexer::Source;
use self::rows::SkipParameters;
use crate::error::Error;
use crate::limits::MAX_TEXT_BYTES;
use crate::problems::format::{Format, Items};

/// An input that was read from text.
#[derive(Debug, PartialEq)]
pub struct Reading {
    /// Pairs lie one after another.
    pub nums: Vec<i32>,
    /// In the format's order. The text needn't have them.
    pub params: Vec<Option<i32>>,
    /// What was skipped or assumed, in sentences for the person who gave the text.
    pub notes: Vec<String>,
}

/// The array is within the format's limits. The caller checks the parameters, since it may have
/// values for those that the text lacks.
///
/// Only this function reaches the code for parameters, pairs and bits. It is inlined, so the linker
/// drops that code from a program whose one format is a constant that has none of them.
#[inline(always)]
pub fn read(text: &str, format: &Format) -> Result<Reading, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new("The text is longer than the limit of 16 MiB."));
    }
    refuse_bits_as_a_number(text, format)?;
    let whole = Source { text, format };
    let example = Example::first_in(whole.at(0));
    let has_arguments = !format.params.is_empty() || format.last_index.is_some();
    let (mut assignments, mut blanked, mut skip_parameters) = (Assignments::default(), None, None);
    if has_arguments {
        assignments = Assignments::find(whole.at(0), &example);
        blanked = assignments.blanked(text);
        if assignments.count() == 0 && !format.params.is_empty() {
            skip_parameters = Some::<SkipParameters>(parameter::skip_unnamed);
        }
    }
    let rest = Source { text: blanked.as_deref().unwrap_or(text), format }.up_to(example.input.end);
    let input = rest.at(example.input.start);

    let items = items::reader_of(format.items);
    let lists = Lists::find(input, items)?;
    let mut array = layout::read(input, &lists, items, skip_parameters)?;
    let mut params = Vec::new();
    if has_arguments {
        params = parameter::read(whole.at(0), input, &assignments, &mut array)?;
    }
    lists.check_the_rest(input, &mut array)?;
    format.check_array(&array.nums)?;
    if example.end < text.len() {
        array.notes.push("There is more than one example. Read the first.".into());
    }
    Ok(Reading { nums: array.nums, params, notes: array.notes })
}

/// Nobody writes one cell as `0110`, so it is another format's string.
fn refuse_bits_as_a_number(text: &str, format: &Format) -> Result<(), Error> {
    let digits = text.as_bytes().trim_ascii();
    let digits = digits.strip_prefix(b"\"").and_then(|it| it.strip_suffix(b"\"")).unwrap_or(digits);
    let is_bits =
        digits.len() > 2 && digits[0] == b'0' && digits.iter().all(|it| b"01".contains(it));
    if is_bits && format.items == Items::Numbers {
        return Err(Error::new(
            "This is a string of 0s and 1s, but this problem takes a list. Put commas between the cells.",
        ));
    }
    Ok(())
}

/// Which of the other formats the text is an example of, unless its own fits as well.
///
/// A format fits if the text names all its parameters, and fits better if it names its array too.
pub fn other_format<'a>(text: &str, own: &Format, others: &[&'a Format]) -> Option<&'a Format> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let names_in = |format: &Format| {
        let whole = Source { text, format };
        let example = Example::first_in(whole.at(0));
        let has_params = Assignments::find(whole.at(0), &example).count() == format.params.len();
        (
            has_params,
            assignment::names_array(whole.up_to(example.input.end).at(example.input.start)),
        )
    };
    let fit = |format: &Format, (has_params, has_array): (bool, bool)| {
        // Any array may be typed with the usual name, so that alone says nothing.
        let is_telling = format.array != names::ANY_ARRAY || !format.params.is_empty();
        if has_params { 2 * format.params.len() + usize::from(has_array && is_telling) } else { 0 }
    };
    let own_names = names_in(own);
    let own_fit = fit(own, own_names).max(usize::from(own_names.1));
    let fits = others.iter().map(|&format| (fit(format, names_in(format)), format));
    fits.max_by_key(|&(fit, _)| fit).filter(|&(fit, _)| fit > own_fit).map(|(_, format)| format)
}
