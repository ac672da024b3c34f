//! Play, held against every way through each small input.

use super::brute_force::{problems, small_inputs};
use crate::engine::scene::Window;
use crate::exercises::play::game::Game;
use crate::exercises::play::rules::Shown;
use crate::problems::catalogue::numbered;
use crate::problems::input::Input;
use crate::solution::Answer;

fn game(problem: u32, nums: &[i32], params: &[i32]) -> Game {
    Game::new(numbered(problem).unwrap(), Input::new(nums.iter().copied(), params)).unwrap()
}

#[test]
fn a_way_is_a_success_exactly_if_none_is_better_and_the_hints_lead_to_one() {
    // 55 is played as 45 is, for the fewest jumps.
    for (problem, rules) in problems().filter(|(problem, _)| problem.number != 55) {
        for input in small_inputs(problem).into_iter().rev().step_by(13) {
            let (game, ways) =
                (Game::new(problem, input.clone()).unwrap(), rules.every_way(&input));
            let (best, case) =
                (rules.best_of(&input, &ways), format!("{} {input:?}", problem.number));
            for way in ways.iter().step_by(ways.len() / 12 + 1) {
                assert!(game.is_possible(way) && game.status(way).has_arrived, "{case} {way:?}");
                let is_best = rules.best_of(&input, std::slice::from_ref(way)) == best;
                let review = game.review(way);
                assert_eq!(
                    (review.success, review.costly.is_none()),
                    (is_best, is_best),
                    "{case} {way:?}"
                );
                let shown =
                    Shown { path: way, is_open: false, hinted: None, costly: review.costly };
                let arcs = game.scene(shown, Window::DEFAULT).arcs;
                assert!(arcs.iter().all(|arc| rules.is_legal(&input, arc.from, arc.to)), "{case}");
            }
            let mut path = game.opening.clone();
            let is_over = |path: &[usize]| game.status(path).has_arrived;
            assert_eq!(game.review(&path).success, ways.is_empty() || is_over(&path), "{case}");
            while let Some(pick) = (!is_over(&path)).then(|| game.hint(&path).pick).flatten() {
                path = game.after(&path, pick).unwrap();
            }
            assert!(game.review(&path).success && is_over(&path) != ways.is_empty(), "{case}");
            assert!(
                !ways.is_empty() || matches!(best, Answer::Jumps(None) | Answer::Reachable(false))
            );
        }
    }
}

#[test]
fn a_jump_is_allowed_exactly_if_it_is_legal() {
    for (problem, rules) in problems().filter(|(problem, _)| problem.line.is_none()) {
        for input in small_inputs(problem).into_iter().rev().step_by(13) {
            let game = Game::new(problem, input.clone()).unwrap();
            for to in 0..input.nums.len() {
                let is_legal = rules.is_legal(&input, game.opening[0], to);
                assert_eq!(game.after(&game.opening, to).is_ok(), is_legal, "{input:?} {to}");
            }
            assert!(!game.is_possible(&[game.opening[0], input.nums.len()]));
        }
    }
}

#[test]
fn an_illegal_jump_is_explained_with_its_numbers() {
    let refusal = |game: Game, path: &[usize], to| game.after(path, to).unwrap_err().to_string();
    let forward = || game(45, &[2, 3, 1, 1, 4], &[]);
    assert_eq!(refusal(forward(), &[0], 3), "Index 3 is 3 away, but index 0 allows at most 2.");
    assert!(refusal(forward(), &[0, 2], 1).ends_with("Use Undo to go back."));
    assert_eq!(
        refusal(game(1871, &[0; 4], &[2, 3]), &[0], 1),
        "Index 1 is 1 away, but minJump is 2."
    );
}

#[test]
fn a_review_names_the_first_pick_that_cost() {
    let longer = game(45, &[2, 3, 1, 1, 4], &[]).review(&[0, 1, 2, 3, 4]).text;
    assert!(
        longer.starts_with("You took 4 jumps, but 2 would do. The jump from 1 to 2 is the first")
    );
    let clips = game(1024, &[2, 8, 0, 5, 5, 10], &[10]);
    assert!(clips.review(&[1, 0, 2]).text.contains("Clip 0 is the first that cost you"));
    assert_eq!(clips.after(&[1, 0], 1), Ok(vec![0]));
    let stuck = game(45, &[2, 2, 0, 0], &[]).review(&[0, 2]).text;
    assert!(stuck.ends_with("from index 2 no path gets to a flag."));
}
