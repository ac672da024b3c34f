//! The calls of the learner's recursive functions, as a tree.

use std::collections::BTreeMap;

use crate::engine::scene::{self, Calls, Tree};
use crate::observed::log::value::Value;
use crate::observed::log::{Call, Log};
use crate::observed::narration::spelling::{brief, plain};
use crate::observed::program::SiteKind;
use crate::text::counted;

const NONE: u32 = u32::MAX;
const LONGEST_NAME: usize = 10;

struct Node {
    call: u32,
    parent: u32,
    began: u32,
    ended: u32,
    descendants: u32,
    /// An earlier node with the same arguments and result, if this one made no calls and that did.
    original: u32,
}

pub struct CallTree {
    /// In the order in which they began.
    nodes: Vec<Node>,
    /// The nodes, sorted by parent.
    children: Vec<u32>,
    /// For each call of the log, its node, or that of the nearest caller which has one.
    node_of: Vec<u32>,
    /// For each variable, whether it is a parameter that differs from call to call.
    varies: Vec<bool>,
    branches: usize,
}

fn arguments<'a>(log: &'a Log, call: &'a Call) -> impl Iterator<Item = (usize, Value)> + 'a {
    let parameters = log.program.functions[call.function as usize].parameters.iter();
    parameters.map(|&at| (at, log.value(at, call.first_step)))
}

impl CallTree {
    pub fn of(log: &Log, is_recursive: &[bool]) -> Option<Self> {
        is_recursive.contains(&true).then_some(())?;
        let mut tree = Self {
            nodes: Vec::new(),
            children: Vec::new(),
            node_of: vec![NONE; log.calls.len()],
            varies: vec![false; log.histories.len()],
            branches: 0,
        };
        tree.add_nodes(log, is_recursive);
        for step in (0..=log.last_step()).filter(|&step| log.site(step).kind == SiteKind::Return) {
            let call = log.steps[step as usize].call;
            let node = tree.nodes.get_mut(tree.node_of[call as usize] as usize);
            node.into_iter().filter(|node| node.call == call).for_each(|node| node.ended = step);
        }
        for at in (0..tree.nodes.len()).rev() {
            let Node { parent, descendants, .. } = tree.nodes[at];
            tree.branches += usize::from(descendants == 0);
            tree.nodes
                .get_mut(parent as usize)
                .into_iter()
                .for_each(|it| it.descendants += descendants + 1);
        }
        tree.find_repeats(log);
        tree.children = (0..tree.nodes.len() as u32).collect();
        tree.children.sort_by_key(|&node| tree.nodes[node as usize].parent);
        Some(tree)
    }

    fn add_nodes(&mut self, log: &Log, is_recursive: &[bool]) {
        let node = |call, parent, began, ended| Node {
            call,
            parent,
            began,
            ended,
            descendants: 0,
            original: NONE,
        };
        let mut recalls = log.recalls.iter().peekable();
        for number in 1..=log.calls.len() {
            let began = log.calls.get(number).map_or(NONE, |call| call.first_step);
            while let Some(recall) = recalls.next_if(|recall| recall.step <= began) {
                let (parent, step) = (self.node_of[recall.caller as usize], recall.step);
                if parent != NONE && recall.original > 0 {
                    self.nodes.push(node(recall.original, parent, step, step));
                }
            }
            let Some(call) = log.calls.get(number) else { break };
            let parent = self.node_of[call.caller as usize];
            self.node_of[number] = parent;
            if is_recursive[call.function as usize] {
                self.node_of[number] = self.nodes.len() as u32;
                self.nodes.push(node(number as u32, parent, began, NONE));
            }
        }
    }

    fn find_repeats(&mut self, log: &Log) {
        let mut firsts: BTreeMap<usize, Value> = BTreeMap::new();
        let mut worked_out: BTreeMap<Vec<(usize, Value)>, u32> = BTreeMap::new();
        for at in 0..self.nodes.len() {
            let call = &log.calls[self.nodes[at].call as usize];
            let given = Vec::from_iter(arguments(log, call));
            for &(parameter, value) in &given {
                self.varies[parameter] |= *firsts.entry(parameter).or_insert(value) != value;
            }
            if self.nodes[at].descendants > 0 {
                worked_out.insert(given, at as u32);
            } else if let Some(&original) = worked_out.get(&given) {
                let Node { ended, call: earlier, .. } = self.nodes[original as usize];
                let is_same = log.calls[earlier as usize].returned == call.returned;
                if is_same && ended <= self.nodes[at].began {
                    self.nodes[at].original = original;
                }
            }
        }
    }

    /// Around the call under way. With none, it is the tree that was last finished.
    pub fn at(&self, log: &Log, step: u32) -> Tree {
        let running = self.node_of[log.steps[step as usize].call as usize];
        let begun = self.nodes.partition_point(|node| node.began <= step);
        let made = CallsMade { tree: self, log, step };
        let root = std::iter::successors(begun.checked_sub(1), |&node| made.caller(node));
        let current = if running == NONE { root.last() } else { Some(running as usize) };
        let mut tree = Tree::around(current, self.branches, &made);
        tree.calls.iter_mut().for_each(|call| call.is_current &= running != NONE);
        tree
    }
}

struct CallsMade<'a> {
    tree: &'a CallTree,
    log: &'a Log,
    step: u32,
}

impl CallsMade<'_> {
    fn children_of(&self, node: usize) -> &[u32] {
        let CallTree { nodes, children, .. } = self.tree;
        let key =
            |&child: &u32| (nodes[child as usize].parent as usize, nodes[child as usize].began);
        let first = children.partition_point(|child| key(child).0 < node);
        &children[first..children.partition_point(|child| key(child) <= (node, self.step))]
    }

    /// `go(3)`, with an ellipsis for the arguments that are lists, or the same in every call.
    fn name(&self, call: &Call) -> String {
        let shown = |(parameter, value): (usize, Value)| match value.as_object() {
            None if self.tree.varies[parameter] => brief(self.log, value, call.first_step),
            _ => "…".into(),
        };
        let mut given = Vec::from_iter(arguments(self.log, call).map(shown));
        given.dedup_by(|one, other| one == "…" && other == "…");
        let name = plain(&self.log.program.functions[call.function as usize].name, LONGEST_NAME);
        format!("{name}({})", given.join(","))
    }
}

impl Calls for CallsMade<'_> {
    fn caller(&self, node: usize) -> Option<usize> {
        Some(self.tree.nodes[node].parent).filter(|&at| at != NONE).map(|at| at as usize)
    }

    fn made_by(&self, node: usize) -> usize {
        self.children_of(node).len()
    }

    fn nth_made_by(&self, node: usize, index: usize) -> usize {
        self.children_of(node)[index] as usize
    }

    fn describe(&self, node: usize) -> scene::Call {
        let Node { call, ended, original, .. } = self.tree.nodes[node];
        let (call, has_ended) = (&self.log.calls[call as usize], ended <= self.step);
        let original = self.tree.nodes.get(original as usize).filter(|_| has_ended);
        scene::Call {
            name: self.name(call),
            result: has_ended.then(|| brief(self.log, call.returned, ended)),
            cut_off: original.map(|original| counted(original.descendants as usize, "call")),
            ..scene::Call::default()
        }
    }
}
