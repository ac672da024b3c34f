use super::model::Model;
use super::{forms_in, frames};
use crate::engine::frame::Frame;
use crate::problems::input::Input;
use crate::problems::samples::every_list;

/// `fewest` has the fewest jumps to each cell, among all paths.
fn holds(form: &str, n: &[i32], cell: i32, fewest: &[Option<i32>], frame: &Frame) -> bool {
    let later = fewest[cell as usize + 1..].iter().flatten().copied().min();
    let to = |cell: i32| fewest[cell as usize];
    let arcs = Vec::from_iter(frame.scene.arcs.iter().map(|arc| [arc.from as i32, arc.to as i32]));
    let is_drawn = |cell: i32| cell == 0 || arcs.iter().any(|arc| arc[1] == cell);
    match form {
        "No path gets past index #." => {
            fewest.iter().rposition(Option::is_some) == Some(n[0] as usize)
        }
        "The array ends there." => cell as usize == fewest.len() - 1,
        "This path gets to a later cell, index #." => n[0] > cell && is_drawn(n[0]),
        "This path gets to index # in # jump, and no cell after index # needs fewer." => {
            n[0] > cell && is_drawn(n[0]) && [later, to(n[0])] == [Some(n[1]); 2] && n[2] == cell
        }
        "Is index # left out?" | "Does index # need more?" => n == [cell],
        "The path's jump from index # to index # flies over index #." => {
            arcs.contains(&[n[0], n[1]]) && n[0] < cell && cell < n[1] && n[2] == cell
        }
        "That path stands on index # on its way."
        | "Cut that jump short, and it lands on index #." => n == [cell] && is_drawn(cell),
        "So index # can be reached, and is no hole." => n == [cell] && to(cell).is_some(),
        "So # jump will do for index #, and no later cell needs fewer." => {
            n[1] == cell && to(cell).is_some_and(|least| least <= n[0]) && Some(n[0]) <= later
        }
        _ if form.starts_with("No cell after index # can be reached") => {
            n == [cell] && later.is_none()
        }
        _ if form.starts_with("So there is no hole")
            || form.starts_with("So the counts never fall") =>
        {
            fewest.is_sorted_by_key(|count| count.unwrap_or(i32::MAX))
        }
        _ => ["A hole is", "Levels would", "Pick a cell", "On any array"]
            .iter()
            .any(|it| form.starts_with(it)),
    }
}

#[test]
fn no_cell_is_a_hole_or_mixes_the_levels_and_every_sentence_on_why_is_true() {
    for nums in (0..=5).flat_map(|length| every_list(length, &[0, 1, 2, 3])) {
        let model = Model { id: "furthest", input: Input::new([&nums[..], &[0]].concat(), &[]) };
        let (cells, paths) = (0..=nums.len() as i32, model.every_path());
        let ending_on = |cell| paths.iter().find(|path| model.position(path) == cell);
        let fewest = Vec::from_iter(cells.clone().map(|cell| Some(ending_on(cell)?.len() as i32)));
        for (id, cell) in cells.flat_map(|cell| [("no-holes", cell), ("levels", cell)]) {
            for frame in frames(id, &model.input, &[cell as usize]) {
                for (form, numbers) in forms_in(&frame.say) {
                    assert!(
                        holds(&form, &numbers, cell, &fewest, &frame),
                        "{nums:?}: {}",
                        frame.say
                    );
                }
                assert!(
                    frame.scene.arcs.iter().all(|arc| arc.to - arc.from <= nums[arc.from] as usize)
                );
            }
        }
    }
}
