use super::plain::Count;
use super::tree::CallsMade;
use super::{Call, Event, Memo, Tables};
use crate::engine::machine::{Moment, Narration};
use crate::engine::notes::{INFINITY, shown};
use crate::engine::scene::{LookupRow, MarkKind, SceneBuilder, Tone, Trail, Zone, Zones};
use crate::limits::MAX_QUADRATIC_CELLS;
use crate::problems::shared::forward::drawing::Drawing;
use crate::problems::shared::forward::format::FORMAT;
use crate::problems::shared::forward::rules::{Nums, last_target, replay};
use crate::problems::shared::forward::words::ONE_CELL;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::indices;

pub static SOLVER: Solver = Solver {
    id: "memo",
    name: "Memoised recursion",
    why: "`go(i)` is the fewest jumps from `i` to the end: one more than the best of its targets. \
          Plain recursion works out the same cell again and again, and its calls can double with \
          each cell. With a `memo`, each is worked out once, but every jump is still tried.",
    cost: "O(n²) time, O(n) space",
    work_unit: "calls",
    chapter_unit: "return",
    wrong: false,
    format: &FORMAT,
    limit: Limit::Items(MAX_QUADRATIC_CELLS),
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: replay::<Memo>,
};

const WAITING: Zone = Zone::new(Tone::Odd, "on the stack");
const ANSWERED: Zone = Zone::new(Tone::Even, "answered");

impl Narration for Memo {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        nums: &Nums,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let Self { call, called, returns } = *self;
        let answer_of = move |cell: usize| tables.memo.get(cell, returns);
        let mut memo = LookupRow::new("memo", move |cell| answer_of(cell).map(shown));
        // The call that the current line is in, as its caller and its cell.
        let current = match moment {
            Moment::Step(Event::Called) => Some((tables.callers[call.i], call.i)),
            Moment::Step(Event::Returned { cell, .. }) => Some((call.i, cell)),
            Moment::Step(_) => Some((call.i, call.j)),
            Moment::Start | Moment::End(_) => None,
        };
        let finished = match moment {
            Moment::Step(Event::Returned { cell, .. }) => Some(cell),
            _ => None,
        };
        let last_tried =
            finished.map(|cell| last_target(nums, cell)).filter(|&j| Some(j) > finished);
        let mut scene = SceneBuilder::default();
        scene.pointer("i", current.map(|(_, cell)| cell), true);
        scene.pointer("j", last_tried, false);
        scene.var("best", finished.and_then(answer_of).filter(|&best| best != INFINITY));

        let mut tree = CallsMade { memo: *self, nums, tables }.tree(current);
        match (moment, current) {
            (Moment::Step(event), Some((caller, cell))) => {
                scene.trail = Trail::Back { from: &tables.callers, cell: caller };
                scene.focus = cell;
                scene.mark(cell, MarkKind::Current);
                scene.mark(caller, MarkKind::Compared);
                scene.note("call", format!("i = {cell}"));
                self.narrate_step(&mut scene, event, (caller, cell), nums, tables);
                memo.read = matches!(event, Event::Hit { .. }).then_some(cell);
                memo.written = finished;
            }
            (Moment::End(solution), _) => {
                let root = (called > 0).then_some((0, 0));
                tree = CallsMade { memo: *self, nums, tables }.tree(root);
                memo.read = root.map(|(_, cell)| cell);
                scene.say("done", self.conclusion(nums, tables));
                scene.note("done", solution.answer.spelled());
                scene.conclude(nums, solution);
            }
            _ => {
                let sentence = "`go(i)` gives the fewest jumps from index `i` to the end, so the \
                                answer is `go(0)`. The `memo` keeps each result, and is empty.";
                scene.say("init", sentence.into());
                scene.stand_at_start(nums);
            }
        }
        scene.add(memo);
        scene.add(tree);
        scene.add(Zones(Box::new(move |cell| match answer_of(cell) {
            Some(_) => Some(ANSWERED),
            None => (cell < called).then_some(WAITING),
        })));
        scene
    }

    fn chapter_name(index: usize, count: usize) -> Option<String> {
        Some(match index {
            0 => "going down".into(),
            _ => format!("return {index} of {}", count - 1),
        })
    }
}

impl Memo {
    fn narrate_step(
        &self,
        scene: &mut SceneBuilder,
        event: Event,
        (caller, cell): (usize, usize),
        nums: &[u32],
        tables: &Tables,
    ) {
        let (Call { best, .. }, answer) = (self.call, shown(tables.memo.values()[cell]));
        let back_in_caller = |before: usize| match best < before {
            true => format!("The best for `go({caller})` drops to {best}."),
            false => format!("The best for `go({caller})` stays {}.", shown(best)),
        };
        let (name, line, label, sentence) = match event {
            Event::Called => {
                let opening = match cell {
                    0 => "`go(0)` begins.".into(),
                    _ => {
                        format!("`go({cell})` isn't in the `memo`, so `go({caller})` waits for it.")
                    }
                };
                let plan = match last_target(nums, cell) {
                    last if last == cell => {
                        format!("Index {cell} holds 0, so it has no jump to try.")
                    }
                    last => format!("It will try {}.", indices(cell + 1, last)),
                };
                scene.fan_out(nums, cell);
                ("call", "call", format!("go({cell})"), format!("{opening} {plan}"))
            }
            Event::Arrived { before } => {
                let arrival = format!("`go({cell})` is on the last index, so it returns 0.");
                scene.note("base", "0".into());
                let sentence = format!("{arrival} {}", back_in_caller(before));
                ("base-case", "base", "returns 0".into(), sentence)
            }
            Event::Hit { before } => {
                let saving = match tables.calls_below[cell] {
                    Count::NONE => "It has no jumps, so no call is saved.".into(),
                    below => format!("That cuts off {}.", below.calls()),
                };
                scene.note("hit", answer.clone());
                let sentence = format!(
                    "`go({cell})` finds that `memo[{cell}]` is {answer}. {saving} {}",
                    back_in_caller(before)
                );
                ("memo-hit", "hit", format!("memo: {answer}"), sentence)
            }
            Event::Returned { before, .. } => {
                let found = match tables.memo.values()[cell] {
                    INFINITY => "has found no way to the end",
                    _ => "has tried every jump",
                };
                let result = match cell {
                    0 => "No call is waiting for it.".into(),
                    _ => back_in_caller(before),
                };
                scene.note("store", answer.clone());
                let sentence =
                    format!("`go({cell})` {found}, so `memo[{cell}]` is {answer}. {result}");
                ("return", "store", format!("returns {answer}"), sentence)
            }
        };
        scene.jump = Some((caller, cell, label));
        scene.event = name;
        scene.say(line, sentence);
    }

    fn conclusion(&self, nums: &[u32], tables: &Tables) -> String {
        let result = match tables.memo.values()[0] {
            0 => return format!("{ONE_CELL} The answer is 0."),
            INFINITY => "`go(0)` is ∞: the last index can't be reached.".into(),
            jumps => format!("`go(0)` is {jumps}, and that is the answer."),
        };
        let made = 1 + (0..self.called).map(|i| last_target(nums, i) - i).sum::<usize>();
        let plain = match tables.calls_below[0].plus(Count::ONE) {
            calls if calls == Count::exactly(made) => "just as many".into(),
            calls => calls.to_string(),
        };
        let calls = Count::exactly(made).calls();
        format!("{result} It took {calls}. Plain recursion would have made {plain}.")
    }
}
