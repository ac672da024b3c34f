//! Each problem's rule and answer, written out again as plainly as can be, and sharing no code.

use crate::problems::catalogue::{PROBLEMS, solvers};
use crate::problems::dice::Dice;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::solution::{Answer, Solution};

/// The intervals of a problem that has them, and the end of its line.
fn intervals(number: u32, Input { nums, params }: &Input) -> Option<(Vec<(i32, i32)>, i32)> {
    match number {
        1024 => Some((nums.chunks(2).map(|clip| (clip[0], clip[1])).collect(), params[0])),
        1326 => {
            let watered = (0..).zip(nums).map(|(tap, range)| (tap - range, tap + range));
            Some((watered.collect(), nums.len() as i32 - 1))
        }
        _ => None,
    }
}

pub fn is_legal(number: u32, input: &Input, from: usize, to: usize) -> bool {
    let (Input { nums, params }, distance) = (input, to as i32 - from as i32);
    if let Some((all, end)) = intervals(number, input) {
        let spans = |&(first, last): &(i32, i32)| first <= from as i32 && to as i32 <= last;
        return distance > 0 && to as i32 <= end && all.iter().any(spans);
    }
    to < nums.len()
        && match number {
            55 | 45 => (1..=nums[from]).contains(&distance),
            1871 => (params[0]..=params[1]).contains(&distance) && nums[to] == 0,
            1306 => distance != 0 && distance.abs() == nums[from],
            1345 => distance.abs() == 1 || distance != 0 && nums[from] == nums[to],
            1696 => (1..=params[0]).contains(&distance),
            _ => panic!("problem {number} needs a rule here"),
        }
}

fn covers(all: &[(i32, i32)], end: i32, chosen: &[usize]) -> bool {
    (0..end).all(|point| chosen.iter().any(|&id| all[id].0 <= point && point < all[id].1))
}

fn start_of(number: u32, input: &Input) -> usize {
    if number == 1306 { input.params[0] as usize } else { 0 }
}

fn is_goal(number: u32, input: &Input, cell: usize) -> bool {
    if number == 1306 { input.nums[cell] == 0 } else { cell == input.nums.len() - 1 }
}

/// Every path that goes on from this one to a goal, without standing anywhere twice.
fn finish(number: u32, input: &Input, path: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let at = path[path.len() - 1];
    if is_goal(number, input, at) {
        return found.push(path.clone());
    }
    for to in 0..input.nums.len() {
        if is_legal(number, input, at, to) && !path.contains(&to) {
            path.push(to);
            finish(number, input, path, found);
            path.pop();
        }
    }
}

/// What the best of these paths, or sets of intervals, is worth.
fn best_of(number: u32, input: &Input, ways: &[Vec<usize>]) -> Answer {
    let fewest = ways.iter().map(Vec::len).min();
    let score = |path: &Vec<usize>| path.iter().map(|&cell| input.nums[cell]).sum();
    match number {
        55 | 1871 | 1306 => Answer::Reachable(fewest.is_some()),
        1024 | 1326 => Answer::Jumps(fewest),
        1696 => Answer::Score(ways.iter().map(score).max().unwrap()),
        _ => Answer::Jumps(fewest.map(|stops| stops - 1)),
    }
}

fn every_way(number: u32, input: &Input) -> Vec<Vec<usize>> {
    if let Some((all, end)) = intervals(number, input) {
        let subset = |mask: usize| Vec::from_iter((0..all.len()).filter(|id| mask >> id & 1 == 1));
        return (0..1 << all.len())
            .map(subset)
            .filter(|chosen| covers(&all, end, chosen))
            .collect();
    }
    let mut found = Vec::new();
    finish(number, input, &mut vec![start_of(number, input)], &mut found);
    found
}

/// Its examples, its smallest patterns, all its tiny input, and some a little larger.
pub fn small_inputs(problem: &Problem) -> Vec<Input> {
    let samples = problem.samples;
    let mut all = samples.trials.tiny();
    all.extend(samples.trials.small(&mut Dice::new(1, 0)).into_iter().step_by(3));
    all.retain(|input| problem.format.check(input).is_ok());
    all.extend(samples.examples.iter().map(|at| Input::new(at.nums.iter().copied(), at.params)));
    all.extend(
        samples.patterns.iter().flat_map(|pattern| (1..8).map(|size| pattern.sized(size, 1))),
    );
    all
}

#[test]
fn every_right_solver_gives_the_best_of_all_ways_and_one_of_the_best() {
    for problem in PROBLEMS {
        for input in small_inputs(problem) {
            let ways = every_way(problem.number, &input);
            let best = best_of(problem.number, &input, &ways);
            for solver in problem.solvers {
                let case = format!("{} on {input:?}", solver.id);
                let Solution { answer, path, .. } = solver.solve(input.clone()).expect(&case);
                assert_eq!((answer, path.is_some()), (best, !ways.is_empty()), "{case}");
                let Some(mut path) = path else { continue };
                if intervals(problem.number, &input).is_some() {
                    path.sort();
                }
                assert!(ways.contains(&path), "{case}: {path:?}");
                assert_eq!(best_of(problem.number, &input, &[path]), best, "{case}");
            }
        }
    }
}

#[test]
fn even_a_wrong_solver_draws_only_legal_jumps() {
    for (problem, solver) in solvers() {
        for input in small_inputs(problem).into_iter().rev().step_by(5) {
            let frames = solver.trace(input.clone()).unwrap().frames().unwrap();
            for arc in frames.into_iter().flat_map(|frame| frame.scene.arcs) {
                let is_legal = is_legal(problem.number, &input, arc.from, arc.to);
                assert!(is_legal, "{}: {input:?} {arc:?}", solver.id);
            }
        }
    }
}

#[test]
fn a_disguise_has_the_answer_of_the_problem_behind_it() {
    for problem in PROBLEMS {
        let Some(disguise) = &problem.disguise else { continue };
        let (behind, _) = solvers().find(|(_, solver)| solver.id == disguise.algorithm).unwrap();
        for input in small_inputs(problem) {
            let unmasked = (disguise.unmask)(input.clone()).unwrap();
            assert_eq!(behind.answer(&unmasked), problem.answer(&input), "{input:?}");
        }
    }
}
