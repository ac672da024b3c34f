//! Reads a table that has a column of labels, on either side of the values.

use super::line::{Line, stands_for_a_value};
use super::names::is_named;
use super::table::Table;
use super::token::{Kind, Token, Tokens};
use super::{items, number};
use crate::Error;

const MOST_COLUMNS: usize = 16;
const TOTALS: &str = "total* sum summe average mean";
const UNLIKE: &str = "is not like the other rows: its value is empty, or is not a number.";

/// Which of a line's columns hold a value, and which text, a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shape {
    values: u32,
    labels: u32,
}

/// Gives `None` unless two lines in a row have the same columns of labels and values.
pub fn rows(mut tokens: Tokens) -> Result<Option<Table>, Error> {
    let mut table = Table::default();
    let mut values = Vec::new();
    let mut model: Option<(Shape, Line)> = None;
    let (mut remark, mut blank) = (None, false);
    while tokens.peek().kind != Kind::End {
        let start = tokens;
        let line = Line::take(&mut tokens);
        if line.items == 0 {
            blank = true;
            continue;
        }
        let mut ahead = tokens;
        if model.is_none() {
            let next = shape_of(tokens, Line::take(&mut ahead), &mut values);
            let labelled = next.values != 0 && next.labels != 0;
            if labelled && shape_of(start, line, &mut values) == next {
                model = Some((next, line));
                let note =
                    format!("Skipped the labels in rows such as {}.", tokens.locate(line.span));
                table.notes.push(note);
            }
        }
        let shape = shape_of(start, line, &mut values);
        let is_total = line.ends.iter().any(|&word| is_named(tokens, word, TOTALS));
        match model {
            None if line.values.is_some() => return Ok(None),
            None => table.skip(line),
            Some((model, _)) if shape == model && !is_total => {
                if let Some(remark) = remark {
                    return Err(tokens.error(remark, UNLIKE));
                }
                for &value in &values {
                    table.cells.push(number::read(tokens, value)?);
                }
                table.end_row(line, values.len());
                items::check_length(tokens, line.span, table.rows)?;
                blank = false;
            }
            Some((_, first)) => {
                let tabular = line.separators == first.separators && first.separators > 0;
                let like_a_row = tabular || line.items == first.items;
                if !is_total && (line.values.is_some() || like_a_row && !blank) {
                    return Err(tokens.error(line.span, UNLIKE));
                }
                remark.get_or_insert(line.span);
                table.skip(line);
            }
        }
    }
    Ok(model.map(|_| table))
}

/// Also puts the line's values in `values`. Two words with only a space between are two columns.
fn shape_of(mut tokens: Tokens, line: Line, values: &mut Vec<Token>) -> Shape {
    let spaced = line.separators == 0 && line.items == 2;
    let (mut shape, mut column) = (Shape::default(), 1);
    values.clear();
    let mut previous = Token::NONE;
    while line.separators < MOST_COLUMNS && !tokens.peek().ends_line() {
        let token = tokens.take();
        let next = tokens.peek();
        let parts = |other: Token| spaced || other.is_separator() || other.ends_line();
        let alone = parts(previous) && parts(next);
        if token.is_separator() {
            column <<= 1;
        } else if alone
            && (number::is_value(tokens, token) || stands_for_a_value(tokens.text_of(token)))
        {
            shape.values |= column;
            values.push(token);
        } else {
            shape.labels |= column;
        }
        column <<= u32::from(spaced);
        previous = token;
    }
    shape
}
