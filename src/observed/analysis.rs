//! A finished log, with all that is worked out about it once.

use super::chapters::Chapters;
use super::ending::Ending;
use super::insets::groups::GroupMap;
use super::insets::intervals::IntervalLists;
use super::insets::strips::Worklist;
use super::insets::tree::CallTree;
use super::log::Log;
use super::reference::ReferenceRun;
use super::repeat::{self, Repeat};
use super::roles::Roles;
use super::rows::{self, Row};

pub struct Analysis {
    pub log: Log,
    pub reference: ReferenceRun,
    pub ending: Ending,
    pub roles: Roles,
    pub is_recursive: Vec<bool>,
    pub rows: Vec<Row>,
    pub intervals: IntervalLists,
    pub worklists: Vec<Worklist>,
    pub groups: Option<GroupMap>,
    pub tree: Option<CallTree>,
    pub chapters: Chapters,
    pub repeat: Option<Repeat>,
    /// From this step on, the array is no longer the one that was given.
    pub input_changed_at: u32,
}

impl Analysis {
    /// The log has at least one step.
    pub fn new(reference: ReferenceRun, mut log: Log, ending: Ending) -> Self {
        let lists = reference.line.as_ref().map(|(line, _)| IntervalLists::of(&log, line));
        let intervals = lists.unwrap_or_default();
        let roles = Roles::of(&log, &reference, &intervals, &ending);
        let is_recursive = rows::recursive_functions(&log);
        let repeat = matches!(ending, Ending::Cut).then(|| repeat::find(&log, &roles)).flatten();
        if let Some(repeat) = &repeat {
            log.steps.truncate(repeat.again as usize + 1);
        }
        let has_groups = !reference.has_distances && reference.line.is_none();
        let groups = has_groups.then(|| GroupMap::find(&log, reference.board())).flatten();
        Self {
            worklists: Worklist::choose(&log, &roles, groups.as_ref()),
            tree: CallTree::of(&log, &is_recursive),
            intervals,
            groups,
            rows: rows::choose(&mut log, &roles, &is_recursive),
            chapters: Chapters::of(&log, &is_recursive),
            input_changed_at: rows::first_change_to_input(&log).unwrap_or(u32::MAX),
            log,
            reference,
            ending,
            roles,
            is_recursive,
            repeat,
        }
    }

    pub fn last_cell(&self) -> usize {
        self.reference.board().size() - 1
    }

    pub fn pointers(&self) -> impl Iterator<Item = usize> {
        (0..self.log.histories.len()).filter(|&variable| self.roles[variable].is_pointer())
    }
}
