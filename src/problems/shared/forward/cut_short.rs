//! Two claims that rest on one fact: any jump can be cut short.
//!
//! The reader picks a cell that they think refutes the claim. They are then shown a path to a later
//! cell, and how that path can be made to end on theirs.

use super::routes::Routes;
use super::rules::{Nums, furthest};
use crate::engine::scene::{ArcKind, Board, MarkKind, Route, SceneBuilder, Tone, Zone, Zones};
use crate::error::Error;
use crate::exercises::moves::Moves;
use crate::exercises::proof::challenge::{Challenge, ChallengeStatus};
use crate::problems::input::Input;
use crate::text::{joined, jumps};

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// Every cell before a reachable cell is reachable.
    NoHoles,
    /// No cell needs more jumps than a later cell.
    Levels,
}

pub struct Hunt {
    claim: Claim,
    nums: Nums,
    routes: Routes,
    /// The cells that have been picked. The steps are about the last.
    tried: Vec<usize>,
}

/// The steps of a hunt. Each has the path that it draws.
enum Step {
    /// No later cell can be reached.
    NothingLater,
    Later(Vec<usize>),
    /// The path up to the jump that lands on the picked cell, or flies over it.
    Passing(Vec<usize>),
    CutShort(Vec<usize>),
}

impl Hunt {
    pub fn open(claim: Claim, input: Input) -> Box<dyn Challenge> {
        let nums = Nums::new(input);
        let mut routes = Routes::new(nums.len());
        (0..=furthest(&nums)).for_each(|cell| routes.reach_from(&nums, cell));
        Box::new(Self { claim, nums, routes, tried: Vec::new() })
    }

    /// The later cell that comes nearest to refuting the claim: the furthest of those that tie.
    fn witness(&self, cell: usize) -> Option<usize> {
        let (all, next) = (&self.routes.jumps, *self.routes.jumps.get(cell + 1)?);
        Some(all.partition_point(|&count| self.claim == Claim::NoHoles || count <= next) - 1)
    }

    fn plan(&self) -> Vec<Step> {
        let Some(&cell) = self.tried.last() else { return Vec::new() };
        let Some(path) = self.witness(cell).and_then(|later| self.routes.path_to(later)) else {
            return vec![Step::NothingLater];
        };
        let passing = path[..=path.partition_point(|&stop| stop < cell)].to_vec();
        let cut = [&passing[..passing.len() - 1], &[cell]].concat();
        let cut_short = (cut != passing).then_some(Step::CutShort(cut));
        [Step::Later(path), Step::Passing(passing)].into_iter().chain(cut_short).collect()
    }

    fn opening(&self) -> &'static str {
        match self.claim {
            Claim::NoHoles => {
                "A hole is a cell that can't be reached, though a later cell can. Pick a cell that \
                 you think is a hole."
            }
            Claim::Levels => {
                "Levels would be mixed if a cell needed more jumps than a later cell. Pick a cell \
                 that you think is like that."
            }
        }
    }

    fn conclusion(&self) -> &'static str {
        match self.claim {
            _ if self.tried.is_empty() => "No cell has been picked yet. Pick one to test it.",
            Claim::NoHoles => {
                "On any array, a path to a later cell lands on your cell or flies over it, and any \
                 jump can be cut short. So there is no hole, and one number says how far you can get."
            }
            Claim::Levels => {
                "On any array, a path to a later cell can be cut short, with no more jumps. So the \
                 counts never fall, each level is a range, and two numbers can replace the queue."
            }
        }
    }

    /// What a path to the picked cell shows.
    fn finding(&self, cell: usize, path: &[usize]) -> String {
        match self.claim {
            Claim::NoHoles => format!("So index {cell} can be reached, and is no hole."),
            Claim::Levels => {
                format!(
                    "So {} will do for index {cell}, and no later cell needs fewer.",
                    jumps(path.len() - 1)
                )
            }
        }
    }

    fn narrate(&self, scene: &mut SceneBuilder, cell: usize, step: Step) {
        let name = format!("index {cell}");
        let (sentence, path) = match step {
            Step::NothingLater => {
                let so = match self.claim {
                    Claim::NoHoles => "so it is no hole",
                    Claim::Levels => "so none of them needs fewer jumps",
                };
                let end = self.routes.jumps.len() - 1;
                let cause = match end < self.nums.len() - 1 {
                    true => format!("No path gets past index {end}."),
                    false => "The array ends there.".into(),
                };
                (scene.event, scene.gap) =
                    ("nothing-later", (end < self.nums.len() - 1).then_some(end));
                (format!("{cause} No cell after {name} can be reached, {so}."), Vec::new())
            }
            Step::Later(path) => {
                let (later, count) = (path[path.len() - 1], jumps(path.len() - 1));
                scene.event = "later";
                scene.mark(later, MarkKind::Compared);
                let sentence = match self.claim {
                    Claim::NoHoles => {
                        format!(
                            "This path gets to a later cell, index {later}. Is {name} left out?"
                        )
                    }
                    Claim::Levels => format!(
                        "This path gets to index {later} in {count}, and no cell after {name} needs \
                         fewer. Does {name} need more?"
                    ),
                };
                (sentence, path)
            }
            Step::Passing(path) => {
                scene.event = "pass";
                let sentence = match path[..] {
                    [.., from, to] if to > cell => {
                        scene.jump = Some((from, to, "flies over".into()));
                        format!(
                            "The path's jump from index {from} to index {to} flies over {name}."
                        )
                    }
                    _ => format!(
                        "That path stands on {name} on its way. {}",
                        self.finding(cell, &path)
                    ),
                };
                (sentence, path)
            }
            Step::CutShort(path) => {
                scene.event = "cut-short";
                scene.jump = Some((path[path.len() - 2], cell, "cut short".into()));
                let finding = self.finding(cell, &path);
                (format!("Cut that jump short, and it lands on {name}. {finding}"), path)
            }
        };
        scene.say("", sentence);
        scene.add(Route(path.into(), ArcKind::Trail));
    }

    fn zone_of(&self, cell: usize) -> Zone {
        match (self.routes.jumps.get(cell), self.claim) {
            (None, _) => Zone::new(Tone::Blocked, "out of reach"),
            (Some(_), Claim::NoHoles) => Zone::new(Tone::Even, "reachable"),
            (Some(&count), Claim::Levels) => Zone::level(count, "jump", false),
        }
    }
}

impl Challenge for Hunt {
    fn board(&self) -> &dyn Board {
        &self.nums
    }

    fn follow(&mut self, path: &[usize]) -> Result<(), Error> {
        self.tried.clear();
        path.iter().try_for_each(|&cell| self.pick(cell))
    }

    fn pick(&mut self, cell: usize) -> Result<(), Error> {
        <dyn Moves>::check_exists(&self.nums, cell)?;
        self.tried.retain(|&other| other != cell);
        self.tried.push(cell);
        Ok(())
    }

    /// A cell that a path flies over. One with a low value looks the most suspect.
    fn suggest(&mut self) {
        let is_flown_over = |cell: usize| {
            let path = self.witness(cell).and_then(|later| self.routes.path_to(later));
            path.is_some_and(|path| !path.contains(&cell))
        };
        let untried = (0..self.nums.len()).rev().filter(|cell| !self.tried.contains(cell));
        let suspect = untried.min_by_key(|&cell| (!is_flown_over(cell), self.nums[cell]));
        self.tried.extend(suspect);
    }

    fn status(&self) -> ChallengeStatus {
        let picks = self.tried.len();
        let tried = if picks == 0 { "none yet".into() } else { joined(&self.tried, ", ") };
        ChallengeStatus {
            path: self.tried.clone(),
            label: format!("Cells tried: {tried}"),
            picks,
            is_ready: picks > 0,
            step: picks.min(1),
            break_step: None,
        }
    }

    fn steps(&self) -> usize {
        self.plan().len()
    }

    fn chapters(&self) -> Vec<usize> {
        Vec::new()
    }

    fn scene(&self, step: usize) -> SceneBuilder<'_> {
        let (mut scene, plan) = (SceneBuilder::default(), self.plan());
        let (picked, steps) = (self.tried.last().copied(), plan.len());
        if let Some(cell) = picked {
            scene.focus = cell;
            scene.mark(cell, MarkKind::Current);
        }
        match (picked, step.checked_sub(1).map(|index| plan.into_iter().nth(index))) {
            (Some(cell), Some(Some(shown))) => self.narrate(&mut scene, cell, shown),
            (_, Some(_)) => scene.say("", self.conclusion().into()),
            (_, None) => scene.say("", self.opening().into()),
        }
        // The bands would give the hunt away, so a cell gets its own only once it has been settled.
        let is_settled = move |cell: usize| match picked {
            Some(_) if step > steps => true,
            Some(last) if cell == last => step == steps,
            _ => self.tried.contains(&cell),
        };
        let unknown = Zone::new(Tone::Plain, "");
        scene.add(Zones(Box::new(move |cell| {
            Some(if is_settled(cell) { self.zone_of(cell) } else { unknown })
        })));
        scene
    }
}
