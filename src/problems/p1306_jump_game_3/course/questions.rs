//! The lesson's questions. Each is about the reader's own array, so every answer is worked out.

use crate::engine::scene::{Board, Window};
use crate::exercises::lesson::question::{Asked, ask, nothing_to_ask};
use crate::problems::input::Input;
use crate::problems::p1306_jump_game_3::mistakes::{no_visited, start_guard, step_cap};
use crate::problems::p1306_jump_game_3::rules::TwoWayArray;
use crate::problems::p1306_jump_game_3::solvers::{bfs, dfs};
use crate::problems::solver::Solver;
use crate::solution::Answer;
use crate::text::{counted, grouped, joined};

/// The cells that are 0 jumps away, then 1, and so on.
fn levels(input: &Input) -> Vec<Vec<usize>> {
    let array = TwoWayArray::new(input.clone());
    let mut levels = vec![vec![array.start]];
    loop {
        let (seen, latest) = (levels.concat(), &levels[levels.len() - 1]);
        let is_next =
            |&to: &usize| !seen.contains(&to) && latest.iter().any(|&it| array.allows(it, to));
        match Vec::from_iter((0..array.size()).filter(is_next)) {
            next if next.is_empty() => return levels,
            next => levels.push(next),
        }
    }
}

pub fn reachable(input: &Input) -> Asked {
    let mut cells = levels(input).concat();
    cells.sort_unstable();
    let prompt = "How many cells can you stand on in all, with the start?";
    Ok(ask(prompt, cells.len(), format!("They are {}.", joined(&cells, ", ")))
        .or(input.nums.len(), "A jump has an exact length, so some cells are always flown over.")
        .or_fewer("Try both jumps from every cell that you get to.")
        .or_more("No jump from the cells that you can get to leads to another."))
}

pub fn jumps(input: &Input) -> Asked {
    let (array, n) = (TwoWayArray::new(input.clone()), input.nums.len());
    let moving = (0..n).filter(|&cell| !array.is_goal(cell)).count();
    let prompt = format!(
        "Of {}, {} hold more than 0. How many jumps are there to try?",
        counted(n, "cell"),
        grouped(moving)
    );
    Ok(ask(prompt, 2 * moving, "Each of those has one jump to the left, and one to the right.")
        .or(moving, "That counts only one direction.")
        .or(n as i64 * n as i64, "A cell can't jump to every other cell."))
}

fn what_happens(solver: &Solver, input: &Input, circle: &str) -> Asked {
    let answer = solver.solve(input.clone())?.answer;
    let reason = match answer {
        Answer::Reachable(true) => "It finds a 0 before it goes round any circle.",
        Answer::Reachable(false) => "Every path that it follows comes to an end, and not on a 0.",
        _ => circle,
    };
    let has_way = bfs::narration::SOLVER.solve(input.clone())?.path.is_some();
    let (if_true, if_false) = match has_way {
        true => (
            "There is a way to a 0, but this code doesn't get as far as trying it.",
            "A 0 can be reached, and it never gives a wrong answer.",
        ),
        false => (
            "No 0 can be reached.",
            "That is the right answer, but it doesn't get as far as giving it.",
        ),
    };
    Ok(ask("What will this code return here?", answer, reason)
        .or("true", if_true)
        .or("false", if_false)
        .or(Answer::Stopped, "On this array it never gets caught in a circle."))
}

pub fn plain(input: &Input) -> Asked {
    what_happens(
        &no_visited::SOLVER,
        input,
        "It comes back to cells that it has tried, and tries them again.",
    )
}

pub fn guarded_start(input: &Input) -> Asked {
    what_happens(&start_guard::SOLVER, input, "It keeps coming back to cells other than the start.")
}

pub fn capped(input: &Input) -> Asked {
    let run = step_cap::SOLVER.trace(input.clone())?;
    let rows =
        run.frame_in(run.length() - 1, Window { cells: input.nums.len(), first: None })?.scene.rows;
    let right = rows[0].values.iter().filter(|visits| !visits.is_empty()).count();
    let calls = run.total_work();
    let prompt =
        format!("Its run has {}. How many different cells does it enter?", counted(calls, "call"));
    Ok(ask(prompt, right, "The last frame shows how often it entered each.")
        .or(calls, "Not every call is on a new cell.")
        .or_fewer("It enters more than that. The start counts too.")
        .or_more("Go to the last frame, and count the cells that have a number under them."))
}

pub fn why_refuse(_: &Input) -> Asked {
    let prompt = "A call on a cell in `seen` gives false at once. Why can that never lose a 0?";
    let reason =
        "The call that marked the cell tries both of its jumps, unless a 0 is found first.";
    Ok(ask(prompt, "Another call covers that cell", reason)
        .or(
            "No 0 can be reached from there",
            "One may be. The first call on that cell may still be open.",
        )
        .or("The path would be too long", "This problem doesn't ask how long the path is."))
}

pub fn nearest(input: &Input) -> Asked {
    let path = |solver: &Solver| solver.solve(input.clone()).map(|solution| solution.path);
    let (Some(deep), Some(short)) =
        (path(&dfs::narration::SOLVER)?, path(&bfs::narration::SOLVER)?)
    else {
        return Err(nothing_to_ask("no 0 can be reached"));
    };
    let prompt = format!(
        "The DFS finds a 0 in {}. How many will the BFS take?",
        counted(deep.len() - 1, "jump")
    );
    Ok(ask(prompt, short.len() - 1, format!("Its path is {}.", joined(&short, " → ")))
        .or(
            deep.len() - 1,
            "The DFS takes the first path that it finds, and there is a shorter one.",
        )
        .or_fewer("No 0 is so near.")
        .or_more("The BFS tries all nearer cells first, so it finds a shortest path."))
}

pub fn second_level(input: &Input) -> Asked {
    let level = levels(input).get(2).cloned().unwrap_or_default();
    let reason = match level.is_empty() {
        true => "No second jump gets to a new cell.".into(),
        false => format!("They are at {}.", joined(&level, ", ")),
    };
    Ok(ask("How many cells are two jumps from the start, and no nearer?", level.len(), reason)
        .or(4, "Some of the four ways leave the array, stop on a 0, or meet a cell that is known.")
        .or_fewer("Try both jumps from each cell that is one jump away.")
        .or_more("A cell counts only if it is in the array, and is new."))
}
