//! Chooses between a list in brackets and plain rows of numbers.

use super::bracketed::Survey;
use super::parsed::Parsed;
use super::plain;
use super::token::Tokens;
use crate::error::Error;
use crate::limits::MAX_TEXT_BYTES;

pub fn check_size(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Error::new("The text is longer than the limit of 16 MiB."));
    }
    Ok(())
}

pub fn read(text: Tokens) -> Result<Parsed, Error> {
    let parsed = read_any(text)?;
    if parsed.nums.is_empty() {
        return Err(Error::new(
            "The array is empty. Give at least one number, such as 2, 3, 1, 1, 4.",
        ));
    }
    Ok(parsed)
}

/// Comments are read only where nothing else holds an array.
fn read_any(text: Tokens) -> Result<Parsed, Error> {
    let survey = Survey::of(text)?;
    if !survey.is_commented()
        && let Some(parsed) = survey.read(text)?
    {
        return Ok(parsed);
    }
    match plain::read(text, true) {
        Err(_) if !plain::has_rows(text) => {
            survey.read(text)?.map_or_else(|| plain::read(text, false), Ok)
        }
        result => result,
    }
}
