//! Reads text without a bracketed list: a row, a column, or a table.

use super::kind::Kind;
use super::line::{Line, stands_for_a_value};
use super::number::{NOT_A_LIST, NOT_A_NUMBER};
use super::parsed::Parsed;
use super::table::Table;
use super::token::{Token, Tokens};
use super::{items, labelled};
use crate::error::Error;
use crate::limits::MAX_CELLS;

pub fn read(text: Tokens, skips_comments: bool) -> Result<Parsed, Error> {
    let unlabelled = rows(text, skips_comments).and_then(|table| table.into_array(text, false));
    let parsed = match unlabelled {
        Ok(parsed) => parsed,
        Err(error) => labelled::rows(text)?.ok_or(error)?.into_array(text, true)?,
    };
    items::check_length(text, text.peek(), parsed.nums.len())?;
    Ok(parsed)
}

/// Whether any line begins with a number, which no comment does.
pub fn has_rows(mut tokens: Tokens) -> bool {
    while tokens.peek().kind != Kind::End {
        if Line::take(&mut tokens).ends[0].kind == Kind::Number {
            return true;
        }
    }
    false
}

fn rows(mut tokens: Tokens, skips_comments: bool) -> Result<Table, Error> {
    let mut table = Table::default();
    // What has come since the last row. A lone word may well be a mistyped number.
    let (mut text, mut lone_word, mut blank) = (None, None, false);
    let mut holes = false;
    while tokens.peek().kind != Kind::End {
        let line = Line::take(&mut tokens);
        if skips_comments && line.items > 1 && line.is_comment(tokens) {
            table.skip(line);
        } else if let Some(values) = line.values {
            if let Some(text) = text.filter(|_| table.rows > 0) {
                return Err(tokens.error(text, NOT_A_NUMBER));
            }
            if values.start > line.span.start {
                check_label(tokens, line.span, values, &mut table.notes)?;
            }
            holes |= line.indented || blank && table.rows > 0;
            let before = table.cells.len();
            // Room for an index beside each value.
            items::read(tokens.at(values.start), values.end, &mut table.cells, 2 * MAX_CELLS)?;
            table.end_row(line, table.cells.len() - before);
            (text, lone_word, blank) = (None, None, false);
        } else if line.items == 0 {
            blank = true;
        } else {
            if line.items == 1 && stands_for_a_value(tokens.text_of(line.ends[0])) {
                return Err(tokens.error(line.span, NOT_A_NUMBER));
            }
            table.skip(line);
            text.get_or_insert(line.span);
            if line.items == 1 && !blank && table.rows > 0 {
                lone_word.get_or_insert(line.span);
            }
        }
    }
    if let Some(word) = lone_word {
        return Err(tokens.error(word, NOT_A_LIST));
    }
    if holes {
        table.notes.push("Skipped empty cells or lines among the numbers.".into());
    }
    Ok(table)
}

/// A label that ends in `=` or `:` is plainly one. Any other could be a mistyped first value.
fn check_label(
    text: Tokens,
    line: Token,
    values: Token,
    notes: &mut Vec<String>,
) -> Result<(), Error> {
    let mut tokens = text.at(line.start);
    let (mut last, mut has_word) = (line, false);
    while tokens.peek().start < values.start {
        let token = tokens.take();
        if !token.is_separator() {
            last = token;
            has_word |= token.kind == Kind::Word && token.end - token.start > 1;
        }
    }
    let label = line.through(last);
    if last.kind == Kind::Assign {
        return Ok(());
    }
    if !has_word || stands_for_a_value(text.text_of(label)) {
        return Err(text.error(label, NOT_A_NUMBER));
    }
    if notes.len() < 2 {
        notes.push(format!("Skipped the label {}.", text.locate(label)));
    }
    Ok(())
}
