//! The game played by hand. A path is the cells stood on so far, beginning with 0.

use serde::Serialize;

use crate::algorithm::{Algorithm, trace};
use crate::engine::scene::{ArcKind, Beat, MarkKind, Scene, Tone, Trail, Window};
use crate::error::Error;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::rules::{Nums, fewest_jumps, furthest, landing, last_target};
use crate::problems::forward::words::dead_end;
use crate::text::jumps;

/// Explains why a jump is not allowed.
pub fn check_jump(nums: &[u32], from: usize, to: usize) -> Result<(), Error> {
    let (value, reach) = (nums[from], landing(nums, from));
    Err(Error::new(if to == from {
        format!("You are already on index {from}.")
    } else if to < from {
        format!("Index {to} is behind you, and jumps only go forward. Use Undo to go back.")
    } else if value == 0 {
        format!("Index {from} holds 0, so you can't jump from it.")
    } else if to > reach {
        let distance = to - from;
        format!("Index {to} is {distance} away, but index {from} allows at most {value}.")
    } else {
        return Ok(());
    }))
}

fn whole(beat: Beat, nums: &Nums) -> Scene {
    Scene::cut(beat, nums, Window { cells: nums.len(), first: None })
}

fn standing(path: &[usize]) -> usize {
    path.last().copied().unwrap_or(0)
}

/// The game in progress.
pub fn board(nums: &Nums, path: &[usize]) -> Scene {
    let at = standing(path);
    let mut beat = Beat {
        trail: Trail::Chain { stops: path, kind: ArcKind::Trail },
        token: Some(at),
        ..Beat::default()
    };
    beat.fan_out(nums, at);
    beat.mark(at, MarkKind::Current);
    beat.band(0, at, Tone::Plain, "");
    beat.band(at + 1, last_target(nums, at), Tone::Fresh, "in range");
    beat.sentence = match nums[at] {
        0 => format!("You are on index {at}, which holds 0. You are stuck."),
        value => format!("You are on index {at}, and may jump up to {value}."),
    };
    whole(beat, nums)
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Review {
    pub success: bool,
    pub text: String,
    pub yours: Scene,
    /// A shortest path, or the gap that no path crosses.
    pub best: Scene,
}

/// Judges a finished game. A path that stops short of the end claims that it can't be done.
pub fn review(nums: &Nums, path: &[usize]) -> Result<Review, Error> {
    let (last, taken) = (nums.len() - 1, path.len() - 1);
    let arrived = standing(path) == last;
    let left = |cell: usize| fewest_jumps(&nums[cell..]);
    let costly = path.windows(2).find(|hop| left(hop[1]).map(|after| after + 1) != left(hop[0]));

    let mut text = match left(0) {
        None => format!("Right, it can't be done. {}", dead_end(furthest(nums), last)),
        Some(fewest) if arrived && fewest == taken => {
            format!("{}, and no path is shorter.", jumps(taken))
        }
        Some(fewest) if arrived => format!("You took {}, but {fewest} would do.", jumps(taken)),
        Some(fewest) => format!("It can be done, in {}.", jumps(fewest)),
    };
    let mut yours = Beat {
        trail: Trail::Chain { stops: path, kind: ArcKind::Trail },
        marks_stops: true,
        token: Some(standing(path)),
        ..Beat::default()
    };
    yours.band(0, last, Tone::Plain, &format!("your path · {}", jumps(taken)));
    if let Some(&[from, to]) = costly {
        let outcome = match (left(from), left(to)) {
            (Some(before), Some(after)) => {
                format!("the end was {} away before it, and {after} away after it", jumps(before))
            }
            _ => format!("from index {to} the end can't be reached"),
        };
        text += &format!(" The jump from {from} to {to} is the first that cost you: {outcome}.");
        yours.jump = Some((from, to, "cost you".into()));
        yours.mark(to, MarkKind::Failed);
    }

    let trace = trace(Algorithm::Bfs, nums)?;
    let mut best = trace.frame(trace.length() - 1)?.scene;
    best.pointers.clear();
    let success = left(0).is_none_or(|fewest| arrived && fewest == taken);
    Ok(Review { success, text, yours: whole(yours, nums), best })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUMS: [u32; 5] = [2, 3, 1, 1, 4];

    fn reviewed(nums: &[u32], path: &[usize]) -> Review {
        review(&Nums::new(nums.to_vec()).unwrap(), path).unwrap()
    }

    #[test]
    fn an_illegal_jump_is_explained_with_its_numbers() {
        assert!(check_jump(&NUMS, 0, 2).is_ok());
        let refusal = check_jump(&NUMS, 0, 3).unwrap_err().to_string();
        assert_eq!(refusal, "Index 3 is 3 away, but index 0 allows at most 2.");
    }

    #[test]
    fn a_review_names_the_first_jump_that_cost() {
        assert!(reviewed(&NUMS, &[0, 1, 4]).success);
        let longer = reviewed(&NUMS, &[0, 1, 2, 3, 4]);
        assert!(!longer.success && longer.text.contains("from 1 to 2 is the first"));
    }

    #[test]
    fn giving_up_is_right_only_where_no_path_exists() {
        assert!(reviewed(&[3, 2, 1, 0, 4], &[0, 1]).success);
        let early = reviewed(&[2, 2, 0, 0], &[0, 2]);
        assert!(!early.success && early.text.contains("from index 2 the end can't be reached"));
    }
}
