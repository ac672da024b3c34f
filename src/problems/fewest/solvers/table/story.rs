use super::{Tables, Textbook};
use crate::engine::machine::{Moment, Story};
use crate::engine::notes::{INFINITY, at_least, change, shown};
use crate::engine::scene::{Beat, MarkKind, Table, Trail};
use crate::limits::MAX_QUADRATIC_CELLS;
use crate::problems::forward::drawing::Drawing;
use crate::problems::forward::rules::{Nums, landing, replay};
use crate::problems::forward::words::{ONE_CELL, dead_end};
use crate::problems::solver::Solver;
use crate::text::jumps;

pub static SOLVER: Solver = Solver {
    id: "table",
    name: "Textbook DP",
    why: "The last jump into cell `i` starts from some `j` with `j + nums[j] >= i`, so `dp[i]` is \
          the best such `dp[j]` plus one. Unlike the solver called DP, it needs no `longest` row: \
          it tests each cell's own jump. Both compare every pair.",
    cost: "O(n²) time, O(n) space",
    work_unit: "pairs read",
    chapter_unit: "row",
    wrong: false,
    max_cells: MAX_QUADRATIC_CELLS,
    untraced: None,
    replay: replay::<Textbook>,
};

impl Story for Textbook {
    fn tell<'a>(&self, moment: Moment<'a, usize>, nums: &Nums, tables: &'a Tables) -> Beat<'a> {
        let Self { i, j, best, .. } = *self;
        let last = nums.len() - 1;
        let mut beat = Beat::default();
        beat.pointer("j", (i > 0).then_some(j), false);
        beat.pointer("i", (i > 0).then_some(i), true);

        let is_over = matches!(moment, Moment::End(_));
        let settled = &tables.dp[..if is_over { nums.len() } else { i.max(1) }];
        let reached = &settled[..settled.partition_point(|&jumps| jumps != INFINITY)];
        let mut dp = Table { name: "dp", values: settled, blank: "∞", ..Table::default() };
        match moment {
            Moment::Start => {
                let sentence = "`dp` will hold the fewest jumps to each cell. `dp[0]` is 0, and ∞ \
                                marks a cell with no known way to it.";
                beat.say("init", sentence.into());
                beat.stand_at_start(nums);
            }
            Moment::Step(before) => {
                self.tell_pair(&mut beat, before, nums, settled[j]);
                (dp.read, dp.written) = (Some(j), Some((i, best)));
            }
            Moment::End(solution) => {
                let reason = match best {
                    0 => format!("{ONE_CELL} The answer is 0."),
                    INFINITY => {
                        let cell = reached.len() - 1;
                        beat.trail = Trail::Back { from: &tables.from, cell };
                        format!("`dp[{last}]` is still ∞. {}", dead_end(cell, last))
                    }
                    _ => format!(
                        "Every jump into every cell has been tried, so no path beats `dp[{last}]`. \
                         The answer is {best}."
                    ),
                };
                dp.read = Some(last);
                beat.say("done", reason);
                beat.note("done", format!("dp[{last}] = {}", shown(best)));
                beat.conclude(nums, solution);
            }
        }
        beat.levels.jumps = reached;
        beat.tables = vec![dp];
        beat
    }
}

impl Textbook {
    fn tell_pair(&self, beat: &mut Beat, before: usize, nums: &[u32], source: usize) {
        let Self { i, j, best, .. } = *self;
        let (value, target) = (nums[j], landing(nums, j));
        let stays = format!("`dp[{i}]` stays {}.", shown(best));
        beat.event = "skip";
        beat.focus = j;
        beat.mark(i, MarkKind::Current);
        beat.mark(j, MarkKind::Compared);
        beat.note("rows", format!("i = {i}"));
        beat.note("pairs", format!("j = {j}"));
        if source == INFINITY {
            beat.note("test", format!("dp[{j}] = ∞"));
            let reason = format!("`dp[{j}]` is ∞: index {j} can't be reached, so it is no help.");
            return beat.say("test", format!("{reason} {stays}"));
        }
        beat.note("test", at_least(target, i));
        if target < i {
            beat.fan_out(nums, j);
            let reason = format!("{j} + {value} = {target}: index {j} falls short of index {i}.");
            return beat.say("test", format!("{reason} {stays}"));
        }

        let reaches = format!("{j} + {value} = {target}: index {j} can jump to index {i}");
        let offer = format!("`dp[{j}]` + 1 = {}", source + 1);
        let sentence = if best < before {
            format!("{reaches}. {offer}, so `dp[{i}]` drops from {} to {best}.", shown(before))
        } else {
            format!("{reaches}. But {offer} is no better, so {stays}")
        };
        beat.event = if best < before { "improve" } else { "no-better" };
        beat.jump = Some((j, i, format!("{source} + 1 = {}", jumps(source + 1))));
        beat.say("relax", sentence);
        beat.note("relax", change(before, best));
    }
}
