//! The sentence of each step.

use std::cmp::Ordering;

use super::{Exchange, Step, Swap, first};
use crate::engine::scene::{SceneBuilder, Verdict};
use crate::exercises::moves::Measure;
use crate::text::{capitalised, counted};

/// A path with more picks than this is counted, and not spelled out.
const MOST_SPELLED: usize = 7;

impl Exchange {
    pub(super) fn narrate(&self, scene: &mut SceneBuilder, step: usize) {
        let Some(index) = step.checked_sub(1) else {
            return scene.say("", self.opening());
        };
        let (event, sentence) = match self.steps.get(index) {
            Some(&Step::Compare(turn)) => ("compare", self.comparison(turn)),
            Some(Step::Ahead) => ("ahead", self.halfway()),
            Some(Step::Swap(swap)) => ("exchange", self.exchange(swap)),
            Some(Step::Stranded(swap)) => ("stranded", self.stranding(swap)),
            None => ("end", self.conclusion()),
        };
        scene.event = if self.broken.is_some_and(|(at, _)| at == step) { "break" } else { event };
        scene.say("", sentence);
        if event == "end" && !self.is_open() {
            let (own, greedy) = (self.outcome(&self.own), self.outcome(&self.greedy));
            let text = format!("{}: {greedy} · You: {own}", self.rule.name());
            let success = self.rule.is_right && self.moves.is_finished(&self.greedy);
            scene.verdict = Some(Verdict { text, success });
        }
    }

    fn measure(&self) -> &'static str {
        match self.moves.words().measure {
            Measure::Reach => "reach",
            Measure::Score => "score",
        }
    }

    /// "3 jumps", "a score of 4" or "stuck".
    fn outcome(&self, picks: &[usize]) -> String {
        let words = self.moves.words();
        match words.measure {
            _ if !self.moves.is_finished(picks) => "stuck".into(),
            Measure::Reach => counted(picks.len(), words.unit),
            Measure::Score => format!("a score of {}", self.moves.lead(picks)),
        }
    }

    fn opening(&self) -> String {
        let (words, plan) = (self.moves.words(), self.rule.plan);
        let own = match self.own.len() {
            0 if self.is_open() => return format!("{plan} Can you do better? {}", words.prompt),
            0 if self.moves.is_finished(&[]) => {
                return format!("{plan} Here the start is the end.");
            }
            0 => return format!("{plan} Here nothing leads on from the start."),
            1..=MOST_SPELLED => self.spelled(&self.own),
            count => counted(count, words.unit),
        };
        let (name, measure) = (self.own_name(), self.measure());
        format!("{plan} {name}: {own}. Compare the {measure} after each {}.", words.turn)
    }

    /// How many turns before this one a path got to the end, if it has. A score counts even after that.
    fn finished_since(&self, picks: &[usize], turn: usize) -> Option<usize> {
        let at = (0..=turn).find(|&turns| self.moves.is_finished(first(picks, turns)))?;
        (self.moves.words().measure == Measure::Reach).then_some(turn - at)
    }

    /// Where a path stands after this turn. `owner` is how its lead is called, as in "your reach".
    fn standing(&self, picks: &[usize], turn: usize, name: &str, owner: &str) -> String {
        let (words, lead) = (self.moves.words(), self.moves.lead(first(picks, turn)));
        let Some(pick) = picks.get(turn - 1).map(|&pick| words.name(pick)) else {
            return match self.finished_since(picks, turn) {
                Some(since) => format!("{name} finished {} ago", counted(since, words.unit)),
                None if self.moves.is_finished(picks) => format!("{owner} is {lead}, at the end"),
                None => format!("{owner} is {lead}, and no {} would add to it", words.unit),
            };
        };
        match self.finished_since(picks, turn) {
            Some(_) => format!("{name} got to the end"),
            None if words.measure == Measure::Score => format!("{owner} is {lead}, on {pick}"),
            None if !words.picks_cells => format!("{owner} is {lead}, with {pick}"),
            None if self.moves.is_goal(lead as usize) => {
                format!("{name} can reach the end, from {pick}")
            }
            None => format!("{owner} is {lead}, from {pick}"),
        }
    }

    fn comparison(&self, turn: usize) -> String {
        let (words, name) = (self.moves.words(), self.rule.name());
        let position = |picks| self.moves.position(first(picks, turn));
        let rank = |picks| (self.moves.lead(first(picks, turn)), self.finished_since(picks, turn));
        let is_back =
            words.measure == Measure::Reach && position(&self.greedy) < position(&self.own);
        let judgement = match rank(&self.greedy).cmp(&rank(&self.own)) {
            Ordering::Less if self.broken == Some((turn, turn)) => {
                self.breaking("It is behind", turn)
            }
            Ordering::Less => "It is behind.".into(),
            Ordering::Equal if is_back => "It stands further back, but reaches as far.".into(),
            Ordering::Equal => "That is a tie.".into(),
            Ordering::Greater if is_back => "It stands further back, but reaches further.".into(),
            Ordering::Greater => "It is ahead.".into(),
        };
        let is_next = turn == self.own.len() && self.is_open();
        format!(
            "After {}, {}. {}. {judgement}{}",
            counted(turn, words.unit),
            self.standing(&self.own, turn, "you", &format!("your {}", self.measure())),
            self.standing(&self.greedy, turn, name, &format!("{name}'s {}", self.measure())),
            if is_next { " Pick again." } else { "" },
        )
    }

    fn breaking(&self, cause: &str, turn: usize) -> String {
        format!("{cause}, so the argument breaks at {} {turn}.", self.moves.words().turn)
    }

    fn halfway(&self) -> String {
        let (name, measure) = (self.rule.name(), self.measure());
        let reason = match self.rule.is_right {
            true => ". If it reaches as far as you now, it can match or beat your next pick",
            false => ", this time",
        };
        format!(
            "{name}'s {measure} was never behind{reason}. Now we change your picks into its picks."
        )
    }

    /// What an exchange does, as an order.
    fn change(&self, swap: &Swap) -> String {
        let (words, dropped) = (self.moves.words(), swap.dropped());
        let pick = swap.after[swap.turn - 1];
        let old = match dropped[..] {
            [only] => words.name(only),
            [one, other] => format!("{} and {}", words.name(one), words.name(other)),
            _ => format!("{} of your picks", dropped.len()),
        };
        let new = words.name(pick);
        match dropped[..] {
            [] => format!("put in {new}"),
            _ if swap.before.contains(&pick) => format!("keep {new}, and drop {old}"),
            _ => format!("put {new} in place of {old}"),
        }
    }

    /// Why the pick after the exchanged one can be made, or can't.
    fn next_pick(&self, Swap { turn, after, .. }: &Swap) -> String {
        match after.get(*turn) {
            Some(&next) => self.moves.explain(self.moves.position(&after[..*turn]), next),
            None => "That gets to the end.".into(),
        }
    }

    fn exchange(&self, swap @ Swap { turn, before, after }: &Swap) -> String {
        let words = self.moves.words();
        let title = format!("{} {turn}", capitalised(words.turn));
        if before == after {
            let pick = words.name(after[turn - 1]);
            return format!("{title} needs no exchange: both have {pick}.");
        }
        let (change, next) = (self.change(swap), self.next_pick(swap));
        let (old, new) = (self.outcome(before), self.outcome(after));
        let effect = match self.moves.worth(after).cmp(&self.moves.worth(before)) {
            _ if !self.is_legal(swap) => self.breaking("That is not legal", *turn),
            Ordering::Less => self.breaking(&format!("It gives {new} for {old}"), *turn),
            Ordering::Equal => format!("So it is legal, and still has {new}."),
            Ordering::Greater => format!("So it is legal, and has {new} in place of {old}."),
        };
        format!("{title}: {change}. {next} {effect}")
    }

    fn stranding(&self, swap: &Swap) -> String {
        let (words, turn) = (self.moves.words(), swap.turn);
        format!(
            "So the exchange fails at {} {turn}. If you follow the rule to {}, your own path can't go \
             on. {}",
            words.turn,
            words.name(swap.after[turn - 1]),
            self.next_pick(swap)
        )
    }

    fn conclusion(&self) -> String {
        let (words, moral) = (self.moves.words(), self.rule.moral);
        if self.is_open() {
            return format!("You are not at the end yet. {}", words.prompt);
        }
        let (own, greedy) = (self.moves.worth(&self.own), self.moves.worth(&self.greedy));
        if self.rule.is_right {
            let way = if words.picks_cells { "path" } else { "cover" };
            return match (own, greedy) {
                (Some(_), _) => format!(
                    "{moral} So every exchange is legal, and none adds a {unit}. That is why no {way} \
                     has fewer {unit}s than greedy's.",
                    unit = words.unit
                ),
                (None, Some(_)) => format!("You are stuck, and greedy is not. {moral}"),
                (None, None) => {
                    format!("You are stuck, and so is greedy: there is no way. {moral}")
                }
            };
        }
        let finding = match self.broken {
            Some((_, turn)) => format!("The argument broke at {} {turn}", words.turn),
            None if own.is_none() => "You are stuck, so there is nothing to exchange".into(),
            None => "The argument holds for this path".into(),
        };
        if own > greedy {
            return format!("{finding}, and you beat the rule. {moral}");
        }
        let others = match self.moves.best_worths()[0] {
            None => "No path gets to the end of this array, so try another array.",
            best if best > greedy => "Another path does: try again.",
            _ => "No path does on this array, but that proves nothing about other arrays.",
        };
        format!("{finding}. Your path doesn't beat the rule. {others}")
    }
}
