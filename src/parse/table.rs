//! Rows of numbers, and which of those numbers are the array.

use super::kind::Kind;
use super::line::Line;
use super::names::is_named;
use super::number::NOT_A_LIST;
use super::parsed::Parsed;
use super::token::{Token, Tokens};
use crate::error::Error;

const INDEX_HEADINGS: &str = "index i idx id # position";
const VALUE_HEADINGS: &str = "val* nums* jump*";

/// The rows of values, laid end to end.
#[derive(Default)]
pub struct Table {
    pub cells: Vec<u32>,
    pub rows: usize,
    /// The line of text above the first row.
    heading: Option<Line>,
    pub notes: Vec<String>,
    /// The first two rows, and their widths.
    first: Option<Line>,
    second: Option<Line>,
    widths: [usize; 2],
    /// The first row whose width is not the first row's.
    ragged: Option<Line>,
    /// How many rows end in a comma, and whether the last does.
    continued: usize,
    last_continues: bool,
    /// Whether the rows' first numbers fail to count up, as an index would.
    unnumbered: bool,
    /// The first row of one number with an empty cell beside it.
    half_empty: Option<Line>,
    /// How many lines of text were skipped, and the first of them.
    skipped: usize,
    first_skipped: Option<Token>,
}

impl Table {
    /// Takes the last `width` cells as the row that `line` holds.
    pub fn end_row(&mut self, line: Line, width: usize) {
        match self.rows {
            0 => (self.first, self.widths[0]) = (Some(line), width),
            1 => (self.second, self.widths[1]) = (Some(line), width),
            _ => {}
        }
        if width != self.widths[0] {
            self.ragged.get_or_insert(line);
        }
        if width == 1 && line.separators > 0 && line.items == 1 {
            self.half_empty.get_or_insert(line);
        }
        let (start, number) = (self.cells[0] as usize, self.cells[self.cells.len() - width]);
        self.unnumbered |= start > 1 || number as usize != start + self.rows;
        self.rows += 1;
        self.last_continues = line.last.kind == Kind::Comma;
        self.continued += usize::from(self.last_continues);
    }

    pub fn skip(&mut self, line: Line) {
        self.skipped += 1;
        self.first_skipped.get_or_insert(line.span);
        if self.rows == 0 {
            self.heading = Some(line);
        }
    }

    /// With `labelled`, each row had a label, and so is neither a count nor part of a wrapped list.
    pub fn into_array(mut self, text: Tokens, labelled: bool) -> Result<Parsed, Error> {
        if let Some(first) = self.first_skipped {
            if self.rows == 0 {
                return Err(text.error(first, NOT_A_LIST));
            }
            let mut note = format!("Skipped the text {}", text.locate(first));
            if self.skipped > 1 {
                note += &format!(", and {} more", self.skipped - 1);
                note += if self.skipped == 2 { " line" } else { " lines" };
            }
            self.notes.push(note + ".");
        }
        self.check_values_are_there(text)?;
        let note = self.choose(text, labelled)?;
        self.notes.extend(note);
        Ok(Parsed { nums: self.cells, notes: self.notes })
    }

    /// Whether the heading has two columns, of which this one has one of these names.
    fn heads(&self, text: Tokens, column: usize, names: &str) -> bool {
        self.heading.is_some_and(|line| line.items == 2 && is_named(text, line.ends[column], names))
    }

    /// Refuses an index whose values are missing, which would otherwise pass for a column.
    fn check_values_are_there(&self, text: Tokens) -> Result<(), Error> {
        let (Some(heading), Some(row)) = (self.heading, self.half_empty) else {
            return Ok(());
        };
        let filled = usize::from(row.indented);
        let columns = heading.items > 1 && heading.separators == row.separators;
        let counts = self.rows > 1 && !self.unnumbered && !self.heads(text, filled, VALUE_HEADINGS);
        if columns && (counts || self.heads(text, filled, INDEX_HEADINGS)) {
            return Err(
                text.error(row.ends[0], "numbers its row, but the value beside it is empty.")
            );
        }
        Ok(())
    }

    /// Leaves only the array in `cells`, and says what was assumed.
    fn choose(&mut self, text: Tokens, labelled: bool) -> Result<Option<String>, Error> {
        let (rows, [width, second_width]) = (self.rows, self.widths);
        let regular = self.ragged.is_none();
        let wrapped = self.continued - usize::from(self.last_continues) + 1 == rows;
        let counted =
            self.cells.first().is_some_and(|&count| count as usize + 1 == self.cells.len());

        let note = if regular
            && width == 2
            && let Some(index) = self.index_column(text)
        {
            self.cells = self.cells.iter().copied().skip(1 - index).step_by(2).collect();
            format!("Skipped the {} column, which numbers the rows.", ["first", "last"][index])
        } else if rows <= 1 {
            return Ok(self.first.and_then(|row| self.could_be_one_number(text, row)));
        } else if regular && width == 1 {
            let note = "Read the first number as a cell, though it could be a count.";
            return Ok((counted && !labelled).then(|| note.into()));
        } else if rows == 2 && width == 1 && counted && second_width > 1 && self.continued == 0 {
            self.cells.remove(0);
            "Skipped the first line, which is the number of cells.".into()
        } else if wrapped && !(regular && self.last_continues) {
            return Ok(None);
        } else if regular
            && rows == 2
            && width > 2
            && let Some(index) = self.index_row(text)
        {
            self.cells = self.cells[(1 - index) * width..][..width].to_vec();
            format!("Skipped the {} row, which numbers the columns.", ["first", "last"][index])
        } else {
            let row = self.ragged.or(self.second).map_or(Token::NONE, |row| row.span);
            let complaint = "is another row of numbers, so the array is ambiguous. Give one row, \
                             one column, or a list in brackets.";
            return Err(text.error(row, complaint));
        };
        Ok(Some(note))
    }

    /// Under three rows, counting up may be chance, so it takes a heading. One also breaks a tie.
    fn index_column(&self, text: Tokens) -> Option<usize> {
        let counts = |column: usize| counts_up(&self.cells[column..], 2, self.rows);
        let named = |column: usize| {
            self.heads(text, column, INDEX_HEADINGS) || self.heads(text, 1 - column, VALUE_HEADINGS)
        };
        let wrapped = self.continued > 0 && !self.last_continues;
        let by_heading = (0..2).find(|&column| counts(column) && named(column));
        by_heading.or((0..2).find(|&column| self.rows > 2 && counts(column))).filter(|_| !wrapped)
    }

    /// Where both rows count up, the first is the index unless its label says otherwise.
    fn index_row(&self, text: Tokens) -> Option<usize> {
        let width = self.widths[0];
        let values_first = is_named(text, self.first?.ends[0], VALUE_HEADINGS);
        let order = if values_first { [1, 0] } else { [0, 1] };
        order.into_iter().find(|row| counts_up(&self.cells[row * width..], 1, width))
    }

    /// A note for `1,500` or `12 345 678`.
    fn could_be_one_number(&self, text: Tokens, row: Line) -> Option<String> {
        let [first, groups @ ..] = self.cells.as_slice() else {
            return None;
        };
        let values = row.values?.through(row.ends[1]);
        let tight =
            values.end - values.start == (*first as usize).to_string().len() + 4 * groups.len();
        let grouped = groups.iter().all(|group| (100..1000).contains(group));
        (tight && grouped && *first < 1000 && (1..4).contains(&groups.len())).then(|| {
            format!("Read {} as {} cells, not one number.", text.locate(values), self.cells.len())
        })
    }
}

/// Whether `count` cells, `stride` apart, count up from 0 or 1.
fn counts_up(cells: &[u32], stride: usize, count: usize) -> bool {
    let start = cells[0] as usize;
    start <= 1 && (0..count).all(|place| cells[place * stride] as usize == start + place)
}
