//! Reads every sentence, and holds what it says against the picture and the variables of its frame.

use super::brute_force::small_inputs;
use crate::engine::frame::Frame;
use crate::engine::scene::{BarKind, ItemState, MarkKind, Scene};
use crate::problems::catalogue::solvers;

fn words_of(text: &str) -> Vec<String> {
    let words = text.split_whitespace().map(|word| word.trim_end_matches(['.', ',', ':']));
    words.map(String::from).collect()
}

/// The name in a word such as "`farthest`".
fn code_in(word: &str) -> Option<&str> {
    word.strip_prefix('`')?.strip_suffix('`')
}

/// The value that the words after a name give it: "is 3", "stays 3", "goes from 2 to 3".
fn value_stated(words: &[&str]) -> Option<String> {
    let value = match words {
        ["goes", "from", _, "to", value, ..] => value,
        ["moves" | "rises" | "drops" | "falls" | "grows", "to", value, ..] => value,
        ["is", "now", value, ..] | ["is" | "stays", value, ..] => value,
        _ => return None,
    };
    (*value == "∞" || value.parse::<i64>().is_ok()).then(|| value.to_string())
}

/// Whether the picture draws the eye to this cell.
fn singles_out(scene: &Scene, cell: usize) -> bool {
    let mut items = scene.insets.strips.iter().flat_map(|strip| &strip.items);
    scene.marks.iter().any(|mark| mark.cell == cell)
        || scene.pointers.iter().any(|pointer| pointer.cell == cell as i64)
        || scene.arcs.iter().any(|arc| [arc.from, arc.to].contains(&cell))
        || scene.rows.iter().any(|row| [row.read, row.written].contains(&Some(cell)))
        || scene.bands.iter().any(|band| [band.first, band.last].contains(&cell))
        || items.any(|item| item.cell == Some(cell) && item.state != ItemState::Waiting)
        || [scene.token, scene.gap].contains(&Some(cell))
        || scene.goals.contains(&cell)
}

/// Gives how many claims it checked, or the first that is false.
fn check_sentence(Frame { scene, vars, .. }: &Frame) -> Result<usize, String> {
    let owned = words_of(&scene.sentence);
    let words = Vec::from_iter(owned.iter().map(String::as_str));
    let mut claims = 0;
    for at in 0..words.len() {
        let number = words.get(at + 1).and_then(|word| word.parse::<usize>().ok());
        let holds = match (words[at].to_lowercase().as_str(), number) {
            ("index" | "point", Some(cell)) if cell < scene.size => {
                let value = scene.values[cell].to_string();
                let has_value = match words[at + 2..] {
                    ["holds" | "has", stated, ..] | ["also", "holds", stated, ..] => {
                        stated == value || stated.parse::<i64>().is_err()
                    }
                    _ => true,
                };
                has_value && singles_out(scene, cell)
            }
            ("clip" | "tap", Some(id)) => scene.insets.lanes.iter().any(|lanes| {
                let mut bars = lanes.bars.iter().chain(&lanes.past_end);
                bars.any(|bar| {
                    bar.id == id && matches!(bar.kind, BarKind::Current | BarKind::Chosen)
                })
            }),
            _ => {
                let stated = code_in(words[at]).zip(value_stated(&words[at + 1..]));
                let Some((code, stated)) = stated else { continue };
                let shown = match code.strip_suffix(']').and_then(|code| code.split_once('[')) {
                    Some((name, index)) => {
                        let row = scene.rows.iter().find(|row| row.name == name);
                        let cell: usize = index.parse().map_err(|_| code.to_string())?;
                        row.map_or(scene.values[cell].to_string(), |row| row.values[cell].clone())
                    }
                    None if vars.iter().all(|(name, _)| name != code) => continue,
                    None => vars.get_signed(code).map_or("∞".into(), |value| value.to_string()),
                };
                shown == stated
            }
        };
        if !holds {
            return Err(words[at..words.len().min(at + 4)].join(" "));
        }
        claims += 1;
    }
    Ok(claims)
}

fn check_variables(Frame { scene, vars, event, .. }: &Frame) -> Result<(), &'static str> {
    let is_true = |name: &str, value: i64| vars.get_signed(name) == Some(value);
    if !scene.pointers.iter().all(|pointer| is_true(&pointer.name, pointer.cell)) {
        return Err("a pointer is not where its variable is");
    }
    let mut assignments = scene.notes.iter().filter_map(|note| note.text.split_once(" = "));
    let is_variable = |name: &str| vars.iter().any(|(known, _)| known == name);
    if assignments
        .any(|(name, value)| is_variable(name) && !value.parse().is_ok_and(|it| is_true(name, it)))
    {
        return Err("a note differs from its variable");
    }
    let calls = scene.insets.tree.iter().flat_map(|tree| &tree.calls);
    let mut running =
        calls.filter(|call| call.is_current && *event != "end").map(|call| &call.name);
    let named = vars.get("i").map(|i| format!("go({i})")).filter(|_| scene.insets.tree.is_some());
    if running.next_back() != named.as_ref()
        || named.is_some_and(|it| !scene.sentence[1..].starts_with(&it))
    {
        return Err("the variables are not those of the current call");
    }
    let bars = scene.insets.lanes.iter().flat_map(|lanes| &lanes.bars);
    let lit = scene.marks.iter().find(|mark| mark.kind == MarkKind::Current).map(|mark| mark.cell);
    let mut with_cells = bars.filter(|bar| bar.cell.is_some());
    if with_cells.any(|bar| (bar.kind == BarKind::Current) != (bar.cell == lit)) {
        return Err("the lit cell is not that of the lit bar");
    }
    Ok(())
}

#[test]
fn every_index_and_value_that_a_sentence_names_is_the_one_that_is_drawn() {
    let mut faults = Vec::new();
    for (problem, solver) in solvers() {
        let mut claims = 0;
        for input in small_inputs(problem).into_iter().rev().step_by(7) {
            let frames = solver.trace(input.clone()).unwrap().frames().unwrap();
            for frame in frames.iter().filter(|it| it.scene.values.len() == it.scene.size) {
                let checked =
                    check_variables(frame).map_err(String::from).and(check_sentence(frame));
                match checked {
                    Ok(count) => claims += count,
                    Err(fault) => {
                        faults.push(format!("{} {input:?}: {fault}: {}", solver.id, frame.say))
                    }
                }
            }
        }
        assert!(claims > 20, "{} says too little that can be checked", solver.id);
    }
    faults.dedup_by(|one, other| one[..6] == other[..6]);
    assert!(faults.is_empty(), "{faults:#?}");
}
