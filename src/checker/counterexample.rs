use crate::problems::catalogue::named;
use crate::problems::forward::samples::every_array;
use crate::problems::input::Input;

/// The first array that breaks a known mistake, by length and then in dictionary order.
pub fn counterexample(id: &str) -> Option<Vec<u32>> {
    let (problem, solver) = named(id)?;
    let mut arrays = (1..=5).flat_map(|length| every_array(length, length));
    arrays.find(|nums| problem.is_failed_by(solver, &Input::of_lengths(nums)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::solvers;

    #[test]
    fn search_finds_the_smallest_for_each_mistake_and_none_for_a_right_solver() {
        let expected: [&[u32]; 9] = [
            &[2, 2, 0, 0],
            &[2, 0],
            &[2, 0, 0],
            &[0, 1, 0],
            &[2, 1, 1, 0],
            &[2, 2, 2, 0, 0],
            &[0],
            &[2, 2, 0, 0],
            &[2, 2, 0, 1, 0],
        ];
        let found: Vec<_> = solvers()
            .filter(|(problem, _)| !problem.mistakes.is_empty())
            .filter_map(|(_, solver)| counterexample(solver.id))
            .collect();
        assert_eq!(found, expected);
    }
}
