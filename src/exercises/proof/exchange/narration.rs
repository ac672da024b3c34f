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
            ..=MOST_SPELLED => self.spelled(&self.own),
            count => counted(count, words.unit),
        };
        let (name, measure) = (self.own_name(), self.measure());
        format!("{plan} {name}: {own}. Compare the {measure} after each {}.", words.turn)
    }

    /// How a path came by its lead after this turn.
    fn source(&self, picks: &[usize], turn: usize) -> String {
        let words = self.moves.words();
        match picks.get(turn - 1) {
            Some(&pick) if words.measure == Measure::Score => format!("on {}", words.name(pick)),
            Some(&pick) if words.picks_cells => format!("from {}", words.name(pick)),
            Some(&pick) => format!("with {}", words.name(pick)),
            None if self.moves.is_finished(picks) => "at the end".into(),
            None => format!("with no useful {} left", words.unit),
        }
    }

    fn comparison(&self, turn: usize) -> String {
        let (words, (own, greedy)) = (self.moves.words(), self.leads(turn));
        let position = |picks| self.moves.position(first(picks, turn));
        let stands_behind =
            words.measure == Measure::Reach && position(&self.greedy) < position(&self.own);
        let judgement = match greedy.cmp(&own) {
            Ordering::Less if self.broken == Some((turn, turn)) => {
                self.breaking("It is behind", turn)
            }
            Ordering::Less => "It is behind.".into(),
            Ordering::Equal if stands_behind => "It stands behind you, but reaches as far.".into(),
            Ordering::Equal => "That is a tie.".into(),
            Ordering::Greater if stands_behind => {
                "It stands behind you, but reaches further.".into()
            }
            Ordering::Greater => "It is ahead.".into(),
        };
        let is_next = turn == self.own.len() && self.is_open();
        format!(
            "After {}, your {} is {own}, {}. {}'s is {greedy}, {}. {judgement}{}",
            counted(turn, words.unit),
            self.measure(),
            self.source(&self.own, turn),
            self.rule.name(),
            self.source(&self.greedy, turn),
            if is_next { " Pick again." } else { "" },
        )
    }

    fn breaking(&self, cause: &str, turn: usize) -> String {
        format!("{cause}, so the argument breaks at {} {turn}.", self.moves.words().turn)
    }

    fn halfway(&self) -> String {
        let (name, measure) = (self.rule.name(), self.measure());
        let reason = match self.rule.is_right {
            true => ". While it reaches as far as you, it can match or beat your next pick",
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
            "So the exchange fails at {} {turn}. Follow the rule to {}, and your own path can't go \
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
                    "{moral} So every exchange is legal, any {way} becomes greedy's without growing, \
                     and no {way} has fewer {}s.",
                    words.unit
                ),
                (None, Some(_)) => format!("You are stuck, and greedy is not. {moral}"),
                (None, None) => {
                    format!("You are stuck, and so is greedy: there is no way. {moral}")
                }
            };
        }
        let finding = match self.broken {
            Some((_, turn)) => format!("The argument broke at {} {turn}", words.turn),
            None => "The argument holds for this path".into(),
        };
        if own > greedy {
            return format!("{finding}, and you beat the rule. {moral}");
        }
        let others = match self.moves.best_worths()[0] > greedy {
            true => "Another path does: try again.",
            false => "No path does on this array, but that proves nothing about other arrays.",
        };
        format!("{finding}. Your path doesn't beat the rule. {others}")
    }
}
