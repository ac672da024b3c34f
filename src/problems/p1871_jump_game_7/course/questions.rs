//! The lesson's questions. Each is about the reader's own string, so every answer is worked out.

use crate::engine::scene::Board;
use crate::exercises::lesson::question::{Asked, ask, nothing_to_ask};
use crate::problems::input::Input;
use crate::problems::p1871_jump_game_7::mistakes::{one_interval, short_frontier};
use crate::problems::p1871_jump_game_7::rules::BitString;
use crate::problems::p1871_jump_game_7::solvers::bfs;
use crate::solution::Answer;
use crate::text::{counted, grouped, indices, joined};

/// The string, and the cells that can be reached, from left to right.
fn reached(input: &Input) -> (BitString, Vec<usize>) {
    let (bits, mut cells) = (BitString::new(input.clone()), vec![0]);
    for cell in 1..bits.size() {
        if cells.iter().any(|&from| bits.allows(from, cell)) {
            cells.push(cell);
        }
    }
    (bits, cells)
}

pub fn holes(input: &Input) -> Asked {
    let (bits, cells) = reached(input);
    let holes =
        Vec::from_iter((0..bits.size()).filter(|&it| bits.is_open(it) && !cells.contains(&it)));
    let reason = match holes.is_empty() {
        true => "Some path lands on each of them.".into(),
        false => format!("No path lands on {}.", joined(&holes, " or ")),
    };
    Ok(ask("How many cells hold a 0, and yet can never be reached?", holes.len(), reason)
        .or(0, "A 0 is of use only if a jump of the right length ends on it.")
        .or_fewer("Look again at the 0s that no reached cell has in range.")
        .or_more(format!("The other 0s can all be reached: {}.", joined(&cells, ", "))))
}

pub fn pairs(input: &Input) -> Asked {
    let bits = BitString::new(input.clone());
    let (n, width) = (bits.size() as i64, (bits.max_jump - bits.min_jump + 1) as i64);
    let right: i64 = (0..bits.size()).map(|cell| bits.range_of(cell).len() as i64).sum();
    let prompt = "Suppose that every cell here reads its whole range. How many reads is that?";
    let reason = format!("A range has {}, or fewer near the end.", counted(width as usize, "cell"));
    Ok(ask(prompt, right, reason)
        .or(n, "That is one read from each cell, and not its whole range.")
        .or(n + width, "The number of cells and the width multiply. They don't add."))
}

pub fn one_number(input: &Input) -> Asked {
    let (bits, cells) = reached(input);
    let right = Answer::Reachable(cells.last() == Some(&bits.last()));
    let claimed = one_interval::SOLVER.solve(input.clone())?.answer;
    let prompt = format!("This solution returns {}. What is the right answer?", claimed.spelled());
    Ok(ask(prompt, right, format!("The cells that can be reached are {}.", joined(&cells, ", ")))
        .or(claimed, "It jumps from a cell that lies before `farthest`, but was never reached.")
        .or_other_answers(right, "jump"))
}

pub fn most_read(input: &Input) -> Asked {
    let (bits, cells) = reached(input);
    let readers = |cell: usize| {
        Vec::from_iter(cells.iter().copied().filter(|&from| bits.range_of(from).contains(&cell)))
    };
    let cell = (0..bits.size()).rev().max_by_key(|&cell| readers(cell).len()).unwrap_or(0);
    let found = Some(readers(cell)).filter(|found| !found.is_empty());
    let found = found.ok_or_else(|| nothing_to_ask("no cell is ever in range"))?;
    let reason = format!("The reached cells that have it in range are {}.", joined(&found, ", "));
    Ok(ask(format!("How many times will index {cell} be read?"), found.len(), reason)
        .or(1, "A scan doesn't know what earlier scans have read.")
        .or_fewer("Each reached cell that has it in range reads it.")
        .or_more("Only a cell that is reached, and has it in range, reads it."))
}

pub fn second_scan(input: &Input) -> Asked {
    let (bits, cells) = reached(input);
    let scans = Vec::from_iter(cells.iter().map(|&cell| bits.range_of(cell)));
    let overlaps = |&turn: &usize| {
        scans[turn].start < scans[turn - 1].end && scans[turn - 1].end < scans[turn].end
    };
    let turn = (1..cells.len()).find(overlaps);
    let turn = turn.ok_or_else(|| nothing_to_ask("no range partly overlaps the one before it"))?;
    let (range, start) = (&scans[turn], scans[turn - 1].end);
    let prompt = format!(
        "The range of index {} is {}. Where will its scan start?",
        cells[turn],
        indices(range.start, range.end - 1)
    );
    let reason = format!("Index {} has scanned up to {}.", cells[turn - 1], start - 1);
    Ok(ask(prompt, start, reason)
        .or(range.start, "Its range starts there, but that cell has been scanned.")
        .or_fewer("That is `farthest` itself, which has been scanned.")
        .or_more("That would leave out a cell that no scan has read."))
}

pub fn why_safe(_: &Input) -> Asked {
    let prompt =
        "A scan skips a 0 that is in its range, but not past `farthest`. Why is that safe?";
    let reason = "An earlier range ended on `farthest`, and began no later than this one.";
    Ok(ask(prompt, "It has joined already", reason)
        .or("It leads nowhere", "It may well lead to the end. The search can't know that yet.")
        .or("It is too near", "It is in range, so the jump to it is legal."))
}

pub fn window(input: &Input) -> Asked {
    let (bits, cells) = reached(input);
    let last = Some(bits.last()).filter(|&last| last >= bits.min_jump);
    let last =
        last.ok_or_else(|| nothing_to_ask("no cell is far enough from the end to jump there"))?;
    let window = last.saturating_sub(bits.max_jump)..=last - bits.min_jump;
    let right = cells.iter().filter(|cell| window.contains(cell)).count();
    let reason = format!(
        "The window is {}, and has {}.",
        indices(*window.start(), *window.end()),
        counted(right, "reached cell")
    );
    Ok(ask(format!("What will `count` be when `i` is {last}?"), right, reason)
        .or(window.clone().count(), "That is every cell in the window, reached or not.")
        .or(window.filter(|&cell| bits.is_open(cell)).count(), "Not every 0 there is reached.")
        .or(cells.len(), "That counts reached cells outside the window too.")
        .or_more("Only the reached cells in the window count."))
}

pub fn copies(input: &Input) -> Asked {
    let right = bfs::narration::SOLVER.trace(input.clone())?.total_work();
    let own = short_frontier::SOLVER.trace(input.clone())?.total_work();
    if own == right {
        return Err(nothing_to_ask("no scan here starts on `farthest`"));
    }
    let prompt = format!(
        "This code's work is {} here, and the right code's is {}. What is wrong with it?",
        grouped(own),
        grouped(right)
    );
    Ok(ask(prompt, "A scan starts too early", "It starts on `farthest`, which was read before.")
        .or("A scan ends too late", "Each scan ends at `i + maxJump`, or at the end, as it should.")
        .or("It lets a 1 join", "Only a cell that holds 0 joins the `queue`, as it should."))
}
