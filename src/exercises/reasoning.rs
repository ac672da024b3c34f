//! The worksheet's questions that need an argument. Their model answers are read off real runs.

use serde::Serialize;

use super::mistakes::Mistake;
use super::proof::argument::Argument;
use super::worksheet::WrittenQuestion;
use crate::engine::frame::Frame;
use crate::error::Error;
use crate::problems::input::Input;
use crate::problems::problem::Problem;
use crate::text::joined;

/// Nobody carries out a longer exchange by hand.
const MOST_CELLS: usize = 20;
/// How many seeded arrays are offered to an argument, until one gives it something to show.
const MOST_TRIES: u32 = 50;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Reasoning {
    pub title: &'static str,
    pub problem: u32,
    /// The solver whose listing is part of the question.
    pub listing: Option<&'static str>,
    /// The array that it is about, if it is about one.
    pub nums: Option<Vec<i32>>,
    pub question: String,
    /// A paragraph for each step.
    pub answer: Vec<String>,
    /// Where the question asks for an input. The answer then goes on from "On this input".
    pub example: Option<Input>,
}

/// `own` are the teacher's inputs. Where none of them suits a question, it gets one from the seed.
pub fn questions(problem: &Problem, seed: u32, own: &[Input]) -> Result<Vec<Reasoning>, Error> {
    let course = problem.course();
    let mistake = course.mistakes[seed as usize % course.mistakes.len()];
    let mut questions = vec![breaking(problem, mistake)?];
    for argument in
        problem.arguments.iter().filter(|it| course.worksheet.arguments.contains(&it.id))
    {
        let table = course.worksheet.tables.iter().find(|it| it.solver.id == argument.solver.id);
        let round = table.map_or(1, |table| table.round);
        let seeded = (1..MOST_TRIES).map(|later| (course.round)(seed.wrapping_add(later), round));
        let short = own.iter().filter(|input| input.nums.len() <= MOST_CELLS).cloned();
        questions.extend(short.chain(seeded).find_map(|input| arguing(problem, argument, input)));
    }
    let written = |&WrittenQuestion { title, question, answer }| {
        Reasoning::new(problem, title, question.into(), vec![answer.into()])
    };
    questions.extend(course.worksheet.questions.iter().map(written));
    Ok(questions)
}

impl Reasoning {
    fn new(problem: &Problem, title: &'static str, question: String, answer: Vec<String>) -> Self {
        let problem = problem.number;
        Self { title, problem, listing: None, nums: None, question, answer, example: None }
    }
}

fn breaking(problem: &Problem, mistake: &Mistake) -> Result<Reasoning, Error> {
    let input = mistake.counterexample(problem).ok_or_else(|| Error::new("Nothing breaks it."))?;
    let question = format!(
        "{} “{}” Find an input that breaks this code: it gives a wrong answer, or does far more \
         work than is needed. Say what happens, and why.",
        problem.question, mistake.idea
    );
    let answer = vec![mistake.attempt(&input)?.outcome, mistake.solver.why.into()];
    Ok(Reasoning {
        listing: Some(mistake.solver.id),
        example: Some(input),
        ..Reasoning::new(problem, "Break this rule", question, answer)
    })
}

/// `None` if the argument has too little to show on this input.
fn arguing(problem: &Problem, argument: &Argument, input: Input) -> Option<Reasoning> {
    let mut challenge = argument.open(input.clone()).ok()?;
    challenge.suggest();
    let path = challenge.status().path;
    let frames = argument.trace(input.clone(), &path).ok()?.frames().ok()?;
    let (title, question, mut answer) = match argument.id == argument.solver.id {
        true => ("Carry out the exchange", exchange_question(&frames[0]), exchanges(&frames)?),
        false => (argument.title, hunt_question(&frames[0], path[0]), cutting(&frames)?),
    };
    answer.extend(frames.last().map(|frame| frame.say.clone()));
    Some(Reasoning { nums: Some(input.nums), ..Reasoning::new(problem, title, question, answer) })
}

/// A frame's sentences without the last, which is an order for the screen.
fn setting(start: &Frame) -> &str {
    start.say.rsplit_once(". ").map_or("", |(setting, _)| setting)
}

fn exchange_question(start: &Frame) -> String {
    format!(
        "A cell's reach is its index plus its value. {}. \
         Change it into greedy's path, one jump at a time. Write the path after each exchange, \
         and say why it is still legal. Why does that work on any array?",
        setting(start)
    )
}

fn exchanges(frames: &[Frame]) -> Option<Vec<String>> {
    let steps = || frames.iter().filter(|frame| frame.event == "exchange");
    let line = |Frame { say, scene, .. }: &Frame| {
        let cells = Vec::from_iter(scene.insets.tracks[0].waypoints.iter().map(|at| at.cell));
        format!("{say} The path is {}.", joined(&cells, " → "))
    };
    let changes = |frame: &&Frame| !frame.scene.insets.tracks[0].dropped.is_empty();
    (steps().filter(changes).count() > 1).then(|| steps().map(line).collect())
}

fn hunt_question(start: &Frame, cell: usize) -> String {
    format!(
        "{}. Use a shortest path to a later cell to show that index {cell} is not such a cell. \
         Why does no array have one?",
        setting(start)
    )
}

fn cutting(frames: &[Frame]) -> Option<Vec<String>> {
    let [_, later, pass, cut_short, _] = frames else { return None };
    let stops = [0].into_iter().chain(later.scene.arcs.iter().map(|arc| arc.to));
    let path = joined(&Vec::from_iter(stops), " → ");
    Some(vec![format!("Take the shortest path {path}. {} {}", pass.say, cut_short.say)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::catalogue::numbered;

    #[test]
    fn every_seed_has_every_question() {
        for seed in (0..200).chain([u32::MAX]) {
            let count = |number| questions(numbered(number).unwrap(), seed, &[]).unwrap().len();
            assert_eq!([count(55), count(45)], [2, 3], "{seed}");
        }
    }

    #[test]
    fn the_key_carries_out_the_exchange_on_the_first_array_that_has_one() {
        let own = [Input::new([1, 0], &[]), Input::new([2, 3, 1, 1, 4], &[])];
        let all = questions(numbered(45).unwrap(), 3, &own).unwrap();
        assert_eq!(all[0].answer[0], "it returns -1, and the right answer is 2.");
        assert_eq!(all[0].example, Some(Input::new([2, 2, 0, 0], &[])));
        assert!(all[1].question.contains("Your path: 0 → 2 → 3 → 4. Change it"));
        assert!(all[1].answer[0].ends_with("The path is 0 → 1 → 3 → 4."));
        assert!(all[1].answer[1].ends_with("The path is 0 → 1 → 4."));
    }
}
