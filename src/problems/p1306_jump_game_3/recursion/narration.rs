use super::{Calls, Event, Fate, Guard, Search, outcome};
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{
    ArcKind, Board, Item, ItemState, LazyStrip, LookupRow, MarkKind, Route, SceneBuilder, Strip,
    StripKind, Tone, Verdict, Zone, Zones,
};
use crate::problems::p1306_jump_game_3::rules::TwoWayArray;
use crate::problems::shared::search::drawing::{LONGEST_TRAIL, OUT_OF_REACH, conclude};
use crate::problems::shared::search::repeating::tally;
use crate::solution::{Answer, Solution};

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        array: &'a TwoWayArray,
        calls: &'a Calls,
    ) -> SceneBuilder<'a> {
        let (search, event) =
            (*self, if let Moment::Step(event) = moment { Some(event) } else { None });
        let mut scene = SceneBuilder { focus: array.start, ..SceneBuilder::default() };
        let i = event.map(|event| match event {
            Event::Called { i, .. } => i,
            Event::Returned { call } => calls.cells[call] as i32,
        });
        scene.signed_pointer("i", i.map(i64::from), true);
        let is_marked = move |cell| search.has_seen(cell, calls) && !array.is_goal(cell);
        let mut row = match self.guard {
            Guard::Seen => LookupRow::new("seen", move |cell| is_marked(cell).then(|| "✓".into())),
            _ => tally("visits", &calls.cells[..self.entered], array.size()),
        };
        let mut rest = None;
        match moment {
            Moment::Start => {
                let plan = "`go(i)` asks whether a 0 can be reached from there. It tries the left jump first";
                scene.say("init", format!("We start on index {}. {plan}.", array.start));
                scene.token = Some(array.start);
            }
            Moment::Step(Event::Called { from, i, fate }) => {
                self.narrate_call(&mut scene, from, i, fate, array);
                match fate {
                    Fate::Entered { .. } => row.written = array.cell_at(i),
                    _ => row.read = array.cell_at(i),
                }
            }
            Moment::Step(Event::Returned { call }) => {
                let cell = calls.cells[call];
                (scene.event, scene.focus) = ("return", cell);
                scene.mark(cell, MarkKind::Failed);
                scene.say(
                    "call",
                    format!("Both jumps from index {cell} gave false, so `go({cell})` does too."),
                );
            }
            Moment::End(solution) => {
                self.narrate_end(&mut scene, solution, calls);
                rest = (solution.answer == Answer::Reachable(false)).then_some(OUT_OF_REACH);
            }
        }
        if event.is_some() {
            let trail = Self { depth: self.depth.min(LONGEST_TRAIL), ..search }.open_calls(calls);
            let stops = trail.into_iter().rev().map(|call| calls.cells[call]);
            scene.add(Route(stops.collect(), ArcKind::Trail));
        }
        scene.add(row);
        scene.add(LazyStrip(move || search.stack(event, calls)));
        scene.add(Zones(Box::new(move |cell| {
            let is_reached = cell == array.start || search.has_seen(cell, calls);
            is_reached.then_some(Zone::new(Tone::Even, "reached")).or(rest)
        })));
        scene
    }
}

impl Search {
    fn stack(&self, event: Option<Event>, calls: &Calls) -> Strip {
        let item = |id: usize| {
            let state = match event {
                Some(Event::Returned { call }) if id == call => ItemState::LeftBack,
                Some(Event::Called { fate: Fate::Entered { .. } | Fate::Found, .. })
                    if id == self.top =>
                {
                    ItemState::Joined
                }
                _ => ItemState::Waiting,
            };
            Item { id, ..Item::of_cell(calls.cells[id], state) }
        };
        let from_top = self.open_calls(calls).into_iter().map(item);
        let mut strip =
            Strip::new("calls", StripKind::Stack, self.depth, from_top.clone().rev(), from_top);
        if let Some(Event::Returned { call }) = event {
            strip.items.push(item(call));
        }
        strip
    }

    fn narrate_call(
        &self,
        scene: &mut SceneBuilder,
        from: Option<usize>,
        i: i32,
        fate: Fate,
        array: &TwoWayArray,
    ) {
        let (event, line, effect) = match (fate, self.guard) {
            (Fate::Outside, _) => {
                ("blocked", "outside", "That is outside the array, so it gives false")
            }
            (Fate::Found, _) => ("found", "found", "That cell holds 0, so it gives true"),
            (Fate::Refused, Guard::Seen) => {
                ("seen", "guard", "That cell is in `seen`, so it gives false")
            }
            (Fate::Refused, Guard::Start) => {
                ("seen", "guard", "That is the start, so it gives false")
            }
            (Fate::Refused, _) => ("seen", "guard", "It has used all its steps, so it gives false"),
            (_, Guard::Seen) => ("discover", "mark", "That cell is new, so it goes into `seen`"),
            (Fate::Entered { is_new: true }, _) => ("discover", "call", "That cell is new"),
            _ => ("fault", "call", "It has been there before, but it goes on again"),
        };
        let sum = from.map_or(String::new(), |from| {
            let sign = if i < from as i32 { "−" } else { "+" };
            format!("{from} {sign} {} = {i}, so ", array.arr[from])
        });
        let cell = array.cell_at(i);
        (scene.event, scene.focus) = (event, cell.or(from).unwrap_or(0));
        scene.say(line, format!("{sum}`go({i})` is called. {effect}."));
        if let Some(cell) = cell {
            scene.mark(
                cell,
                if fate == Fate::Refused { MarkKind::Compared } else { MarkKind::Current },
            );
            scene.jump = from.map(|from| (from, cell, format!("go({i})")));
        }
    }

    fn narrate_end<'a>(&self, scene: &mut SceneBuilder<'a>, solution: &'a Solution, calls: &Calls) {
        if solution.answer == Answer::Stopped {
            let sentence = format!(
                "{} calls are open, which is more than there are cells. So it is \
                    going round in a circle, and would never return.",
                self.depth
            );
            scene.say("call", sentence);
            scene.focus = calls.cells[self.top];
            scene.verdict = Some(Verdict { text: "Stopped: it never ends".into(), success: false });
            return;
        }
        let sentence = match solution.path {
            Some(_) => "Each open call passes that on, so the answer is true.",
            None => {
                "Every cell that can be reached has been tried, and none holds 0. The answer is false."
            }
        };
        scene.say("done", sentence.into());
        scene.note("done", solution.answer.spelled());
        conclude(scene, solution, &outcome(solution.answer));
    }
}
