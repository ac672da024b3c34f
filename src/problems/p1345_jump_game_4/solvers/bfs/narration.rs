use std::ops::Range;

use super::{Event, NEIGHBOURS, Search, Tables};
use crate::engine::checkpoints::replay_of;
use crate::engine::machine::{Moment, Narration};
use crate::engine::scene::{
    Bucket, Buckets, Choices, Groups, Item, ItemState, MarkKind, SceneBuilder,
};
use crate::problems::p1345_jump_game_4::rules::{FORMAT, Grouped};
use crate::problems::shared::forward::words::ONE_CELL;
use crate::problems::shared::search::drawing::{away, conclude, stand_on, try_jump};
use crate::problems::shared::search::queue::Queue;
use crate::problems::solver::{Limit, Solver, WorkOrder};
use crate::text::{counted, grouped, jumps};

pub static SOLVER: Solver = Solver {
    id: "1345-bfs",
    name: "BFS with groups",
    why: "Cells with equal values are all neighbours, so a group of m cells has m² jumps. But \
          the first cell to use a group puts all of it in the `queue`, and no later cell can \
          find anything new there. Emptying it then is what keeps the search linear.",
    cost: "O(n) time, O(n) space",
    work_unit: "cells and jumps read",
    chapter_unit: "level",
    wrong: false,
    format: &FORMAT,
    limit: Limit::None,
    work_order: WorkOrder::LeftToRight,
    untraced: None,
    replay: |input| replay_of::<Search>(Grouped::new(input)),
};

impl Narration for Search {
    fn narrate<'a>(
        &self,
        moment: Moment<'a, Event>,
        cells: &'a Grouped,
        tables: &'a Tables,
    ) -> SceneBuilder<'a> {
        let (search @ Self { queue, i, grouped: read, .. }, visits) = (*self, &tables.visits);
        let level = visits.at(i).jumps;
        let target = if let Moment::Step(Event::Tried { j, .. }) = moment { Some(j) } else { None };
        let mut scene = SceneBuilder::default();
        scene.pointer("i", if queue.head > 0 { Some(i) } else { read.checked_sub(1) }, true);
        scene.signed_pointer("j", target.map(|j| j as i64), false);
        // The cell whose group the step is about, and the member that it adds or reads.
        let (mut owner, mut member, mut joined) = (None, None, None);

        if let Moment::Step(Event::Took { .. } | Event::Tried { .. } | Event::Emptied) = moment {
            let has_group = self.targets > NEIGHBOURS;
            let is_tried =
                move |to: usize| to.abs_diff(i) == 1 || has_group && cells.arr[to] == cells.arr[i];
            stand_on(&mut scene, i, visits);
            scene.add(Choices(i, Box::new(is_tried)));
            owner = Some(i);
        }
        match moment {
            Moment::Start => {
                let sentence = "First the cells are sorted into `groups` by value, so that a cell's \
                                equals can be found at once.";
                scene.say("init", sentence.into());
                scene.token = Some(0);
            }
            Moment::Step(Event::Grouped) => {
                narrate_grouping(&mut scene, read - 1, cells);
                (owner, member) = (Some(read - 1), Some((read - 1, ItemState::Joined)));
            }
            Moment::Step(Event::Took { .. }) => {
                let plan = self.plan(cells, tables);
                scene.event = "take";
                scene
                    .say("take", format!("Index {i}, {}, leaves the `queue`. {plan}", away(level)));
            }
            Moment::Step(Event::Tried { j, is_new }) => {
                self.narrate_try(&mut scene, j, is_new, cells, tables);
                joined = is_new.then_some(j as usize);
                member = (self.tried > NEIGHBOURS).then_some((j as usize, ItemState::Read));
            }
            Moment::Step(Event::Emptied) => {
                let sentence = format!(
                    "Every cell that holds {} has now been found, so that group is emptied. No cell \
                     will look through it again.",
                    cells.arr[i]
                );
                scene.event = "empty-group";
                scene.say("empty", sentence);
            }
            Moment::End(solution) => {
                scene.say("done", self.conclusion(level));
                scene.note("done", level.to_string());
                conclude(&mut scene, solution, &jumps(level));
            }
        }
        if queue.head > 0 {
            let scanning = matches!(moment, Moment::Step(_)).then_some(level);
            queue.draw_levels(&mut scene, visits, scanning, None);
        }
        // The listing makes its queue only after the groups.
        let shown = if queue.head > 0 { queue } else { Queue { head: 0, tail: 0 } };
        scene.add(shown.strip(visits, joined));
        scene.add(Buckets(move |view: &_| search.groups(view, owner, member, cells, tables)));
        scene
    }

    fn chapter_name(index: usize, _: usize) -> Option<String> {
        Some(index.checked_sub(1).map_or("grouping".into(), away))
    }
}

fn narrate_grouping(scene: &mut SceneBuilder, cell: usize, cells: &Grouped) {
    let (value, group) = (cells.arr[cell], cells.group_of(cell));
    let earlier = &group[..group.partition_point(|&other| other < cell)];
    let effect = match earlier.last() {
        None => "No earlier cell does, so it starts a group.".into(),
        Some(&other) => {
            scene.mark(other, MarkKind::Compared);
            scene.jump = Some((other, cell, "equal".into()));
            format!(
                "So does index {other}, and their group now has {} cells.",
                grouped(earlier.len() + 1)
            )
        }
    };
    scene.event = "group";
    scene.focus = cell;
    scene.mark(cell, MarkKind::Current);
    scene.say("group", format!("Index {cell} holds {value}. {effect}"));
}

impl Search {
    fn groups(
        &self,
        view: &Range<usize>,
        owner: Option<usize>,
        member: Option<(usize, ItemState)>,
        cells: &Grouped,
        tables: &Tables,
    ) -> Groups {
        let shown = (view.start..view.end.min(self.grouped)).chain(owner);
        let mut firsts = Vec::from_iter(shown.map(|cell| cells.group_of(cell)[0]));
        firsts.sort_unstable();
        firsts.dedup();
        let bucket = |first: usize| {
            let (group, value) = (cells.group_of(first), cells.arr[first]);
            let size = group.partition_point(|&cell| cell < self.grouped);
            let length = if self.is_emptied(first, cells, tables) { 0 } else { size };
            let around = member.and_then(|(cell, _)| group.binary_search(&cell).ok());
            let items = Bucket::items_near(around.unwrap_or(0), length, |place| {
                let state =
                    member.filter(|&(cell, _)| cell == group[place]).map(|(_, state)| state);
                Item::of_cell(group[place], state.unwrap_or(ItemState::Waiting))
            });
            let is_current = owner.is_some_and(|cell| cells.arr[cell] == value);
            Bucket { value, length, size, is_current, items }
        };
        Groups { name: "groups".into(), buckets: firsts.into_iter().map(bucket).collect() }
    }

    fn plan(&self, cells: &Grouped, tables: &Tables) -> String {
        let (value, members) = (cells.arr[self.i], cells.group_of(self.i).len());
        match self.is_emptied(self.i, cells, tables) {
            _ if self.has_arrived(cells) => "It is the last index.".into(),
            true => format!(
                "The group of {value} is empty by now, which saves {} looks. Only the two sides \
                 are left.",
                grouped(members)
            ),
            false => format!(
                "It will try both sides, and then the group of {value}: {}.",
                counted(members, "cell")
            ),
        }
    }

    fn narrate_try(
        &self,
        scene: &mut SceneBuilder,
        j: isize,
        is_new: bool,
        cells: &Grouped,
        tables: &Tables,
    ) {
        scene.note("targets", format!("j = {j}"));
        let Ok(cell) = usize::try_from(j) else {
            scene.event = "blocked";
            scene.note("test", "outside".into());
            return scene.say("test", "There is no cell to the left of index 0.".into());
        };
        try_jump(scene, self.i, cell, is_new);
        let (known, value) = (tables.visits.at(cell).jumps, cells.arr[cell]);
        let link = match self.tried {
            1 => format!("To the left is index {j}"),
            2 => format!("To the right is index {j}"),
            _ => format!("Index {j} also holds {value}"),
        };
        if is_new {
            scene.say(
                "mark",
                format!("{link}. It is new, so it is {}, and joins the `queue`.", away(known)),
            );
            scene.note("mark", format!("-1 → {known}"));
        } else if cell == self.i {
            scene.jump = None;
            scene.say("test", format!("Index {j} is in its own group, and has been seen."));
        } else {
            scene.say("test", format!("{link}, but it is already known to be {}.", away(known)));
        }
    }

    fn conclusion(&self, level: usize) -> String {
        if level == 0 {
            return format!("{ONE_CELL} The answer is 0.");
        }
        let saving = match self.saved {
            0 => String::new(),
            looks => format!(" Emptying the groups saved {} looks.", grouped(looks)),
        };
        format!("Cells leave the `queue` nearest first, so the answer is {level}.{saving}")
    }
}
