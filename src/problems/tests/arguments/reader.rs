//! Judges the sentences and pictures of an exchange argument.

use super::forms_in;
use super::model::Model;
use crate::engine::frame::Frame;

/// Asserts that every frame is true. Gives the turn at which they say that the argument breaks.
pub fn read(
    model: &Model,
    every_path: &[Vec<i32>],
    [own, greedy]: [&[i32]; 2],
    frames: &[Frame],
) -> Option<i32> {
    let (before, after) = (Vec::new(), own.to_vec());
    let mut reader =
        Reader { model, every_path, own, greedy, turn: 0, before, after, broken_at: None };
    for frame in frames {
        for (form, numbers) in forms_in(&frame.say) {
            let (form, input) = (plain(&form), &model.input);
            assert!(reader.holds(&form, &numbers), "{input:?} {own:?}: {form} in {}", frame.say);
        }
        reader.check_picture(frame);
    }
    reader.broken_at
}

/// Follows one argument from sentence to sentence.
struct Reader<'a> {
    model: &'a Model,
    every_path: &'a [Vec<i32>],
    own: &'a [i32],
    greedy: &'a [i32],
    /// The turn that is being spoken of, and the reader's path before and after its exchange.
    turn: usize,
    before: Vec<i32>,
    after: Vec<i32>,
    broken_at: Option<i32>,
}

fn first(path: &[i32], turns: usize) -> &[i32] {
    &path[..turns.min(path.len())]
}

/// One form for all of the games and rules.
fn plain(form: &str) -> String {
    let same = [
        (["Greedy's", "The rule's"].as_slice(), "Its"),
        (&["your score", "your reach"], "your lead"),
        (&["Its score", "Its reach"], "Its lead"),
        (&["the score", "the reach"], "the lead"),
        (&["a score of #", "# jump", "# clip", "# tap"], "# result"),
        (&[", on index #", ", from index #", ", with clip #", ", with tap #"], ", by #"),
        (&["index #", "clip #", "tap #"], "#"),
        (&["Index #", "Clip #", "Tap #"], "Pick #"),
        (&["Jump #", "Choice #"], "Turn #"),
        (&["jump #", "choice #"], "turn #"),
        (&["no jump would", "no clip would", "no tap would"], "no pick would"),
        (&["The rule "], "Greedy "),
    ];
    let pairs = same.iter().flat_map(|(words, one)| words.iter().map(move |word| (word, one)));
    pairs.fold(form.into(), |form, (word, one)| form.replace(word, one))
}

fn is_about_greedy(form: &str) -> bool {
    ["lead is", "can reach", "got to", "finished"].iter().any(|words| form.contains(words))
}

impl Reader<'_> {
    fn leads(&self, turn: usize) -> (i32, i32) {
        (self.model.lead(first(self.own, turn)), self.model.lead(first(self.greedy, turn)))
    }

    /// How many turns ago a path got to the end, where that is a way to be ahead.
    fn finished_since(&self, path: &[i32]) -> Option<usize> {
        let at = (0..=self.turn).find(|&turns| self.model.result(first(path, turns)).is_some())?;
        (!self.model.is_scored()).then_some(self.turn - at)
    }

    /// Whether these words on where a path stands are true of it.
    fn is_standing(&self, path: &[i32], words: &str, n: &[i32]) -> bool {
        let (model, so_far) = (self.model, first(path, self.turn));
        let (pick, is_finished) = (path.get(self.turn - 1), model.result(so_far).is_some());
        match words {
            "lead is #, by #." => n[0] == model.lead(so_far) && pick == Some(&n[1]),
            "lead is #, at the end." => n[0] == model.lead(so_far) && is_finished,
            "lead is #, and no pick would add to it." => {
                let adds = |&pick: &i32| model.lead(&[so_far, &[pick]].concat()) > n[0];
                n[0] == model.lead(so_far) && !model.picks_after(so_far).iter().any(adds)
            }
            "can reach the end, by #." => {
                pick == Some(&n[0]) && model.result(&[model.lead(so_far)]).is_some()
            }
            "got to the end." => is_finished,
            "finished # result ago." => self.finished_since(path) == Some(n[0] as usize),
            _ => false,
        }
    }

    /// Carries out the exchange on a path, and gives the picks that it drops.
    fn exchange(&mut self, turn: i32, path: Vec<i32>) -> Vec<i32> {
        let (model, turn) = (self.model, turn as usize);
        let start = self.greedy[..turn].to_vec();
        let is_kept = |&(at, &pick): &(usize, &i32)| {
            (at >= turn || at == path.len() - 1) && model.position(&[pick]) > model.position(&start)
        };
        let kept = path.iter().enumerate().filter(is_kept).map(|(_, &pick)| pick);
        self.after = start.iter().copied().chain(kept).collect();
        (self.turn, self.before) = (turn, path);
        self.before.iter().copied().filter(|pick| !self.after.contains(pick)).collect()
    }

    fn is_exchange(&mut self, order: &str, numbers: &[i32]) -> bool {
        let dropped = self.exchange(numbers[0], self.after.clone());
        let is_named = match order.ends_with("# of your picks.") {
            true => numbers[2] as usize == dropped.len(),
            false => numbers[2..] == dropped,
        };
        let is_own = self.before.contains(&numbers[1]);
        let fits = match order {
            " needs no exchange: both have #." => self.before == self.after,
            _ if order.starts_with(": keep #, and drop #") => is_own,
            _ => !is_own && (order.starts_with(": put # in place of #") || order == ": put in #."),
        };
        fits && is_named && numbers[1] == self.greedy[self.turn - 1]
    }

    /// Whether this is the pick after the exchanged one, from this position, and is legal or not.
    fn is_next(&self, pick: i32, position: i32, is_legal: bool) -> bool {
        self.after.get(self.turn) == Some(&pick)
            && self.model.position(&self.after[..self.turn]) == position
            && self.model.is_legal(&self.after) == is_legal
    }

    fn breaks(&mut self, turn: i32, is_broken: bool) -> bool {
        is_broken && turn as usize == self.turn && self.broken_at.replace(turn).is_none()
    }

    fn holds(&mut self, form: &str, n: &[i32]) -> bool {
        let Self { model, every_path, own, greedy, turn, .. } = *self;
        let after = |starts: [&str; 2]| starts.iter().find_map(|start| form.strip_prefix(start));
        if let Some(words) = after(["After # result, your ", "After # result, you "]) {
            self.turn = n[0] as usize;
            return self.turn == turn + 1 && self.is_standing(own, words, &n[1..]);
        } else if let Some(words) = after(["Its ", "Greedy "]).filter(|_| is_about_greedy(form)) {
            return self.is_standing(greedy, words, n);
        } else if let Some(order) = form.strip_prefix("Turn #") {
            return self.is_exchange(order, n);
        } else if form.starts_with("Your path: ")
            || form.starts_with("Your clips: ")
            || form.starts_with("Your taps: ")
        {
            return &n[usize::from(!model.is_cover())..] == own;
        }
        let [mine, its] =
            [own, greedy].map(|path| (model.lead(first(path, turn)), self.finished_since(path)));
        let stands_behind = model.position(first(greedy, turn)) < model.position(first(own, turn));
        let (old, new) = (model.result(&self.before), model.result(&self.after));
        let (is_legal, is_beatable) = (model.is_legal(&self.after), || {
            every_path.iter().any(|path| model.beats(path, greedy))
        });
        let (is_open, is_finished) = (model.can_go_on(own), model.result(own).is_some());
        match form {
            "That is a tie." => its == mine,
            "It is ahead." => its > mine,
            "It is behind." => its < mine && self.broken_at.is_some(),
            "It stands further back, but reaches as far." => stands_behind && its == mine,
            "It stands further back, but reaches further." => stands_behind && its > mine,
            "It is behind, so the argument breaks at turn #." => self.breaks(n[0], its.0 < mine.0),
            "Its lead was never behind." | "Its lead was never behind, this time." => {
                (1..12).all(|turn| self.leads(turn).0 <= self.leads(turn).1)
            }
            "Pick # is # away, and # allows #." | "Pick # is # away, but # allows at most #." => {
                self.is_next(n[0], n[2], form.contains("and"))
                    && [n[1], n[3]] == [n[0] - n[2], model.value(n[2])]
            }
            "Pick # is # away from #, and k is #." | "Pick # is # away from #, but k is #." => {
                self.is_next(n[0], n[2], form.contains("and"))
                    && [n[1], n[3]] == [n[0] - n[2], model.input.params[0]]
            }
            "Pick # holds #, so you can't jump from it." => {
                self.is_next(self.after[turn], n[0], false) && model.value(n[0]) == 0
            }
            "Pick # starts at #, and the line is covered up to #." => {
                self.is_next(n[0], n[2], true) && model.span(n[0]).0 == n[1]
            }
            "That gets to the end." => self.after.len() == turn && new.is_some(),
            "So it is legal, and still has # result." => is_legal && [old, new] == [Some(n[0]); 2],
            "So it is legal, and has # result in place of # result." => {
                is_legal
                    && [new, old] == [Some(n[0]), Some(n[1])]
                    && model.beats(&self.after, &self.before)
            }
            "That is not legal, so the argument breaks at turn #." => self.breaks(n[0], !is_legal),
            "It gives # result for # result, so the argument breaks at turn #." => {
                let is_worse = model.beats(&self.before, &self.after);
                self.breaks(n[2], is_worse && [new, old] == [Some(n[0]), Some(n[1])])
            }
            "So the exchange fails at turn #." => {
                self.exchange(n[0], own.into());
                self.broken_at == Some(n[0]) && !model.is_legal(&self.after)
            }
            "If you follow the rule to #, your own path can't go on." => n[0] == greedy[turn - 1],
            "The argument broke at turn #." => self.broken_at == Some(n[0]),
            "The argument broke at turn #, and you beat the rule." => {
                self.broken_at == Some(n[0]) && model.beats(own, greedy)
            }
            "The argument holds for this path." => self.broken_at.is_none() && self.after == greedy,
            "You are stuck, so there is nothing to exchange." => !is_open && !is_finished,
            "No path gets to the end of this array, so try another array." => {
                every_path.iter().all(|path| model.result(path).is_none())
            }
            "Your path doesn't beat the rule." => !model.beats(own, greedy),
            "Another path does: try again." => is_beatable(),
            "You are stuck, and greedy is not." => {
                !is_open && !is_finished && model.result(greedy).is_some()
            }
            "You are stuck, and so is greedy: there is no way." => {
                !is_open && every_path.iter().all(|path| model.result(path).is_none())
            }
            "Here the start is the end." => is_finished && own.is_empty(),
            "Here nothing leads on from the start." => !model.can_go_on(&[]) && !is_finished,
            "You are not at the end yet." | "Can you do better?" => is_open,
            _ if form.starts_with("Pick a") => is_open,
            _ if form.starts_with("No path does on this array") => !is_beatable(),
            _ if form.starts_with("That is why no") => !is_beatable(),
            _ if form.starts_with("So every exchange is legal") => {
                (self.after == greedy || greedy.is_empty())
                    && self.broken_at.is_none()
                    && !is_beatable()
            }
            _ if form.starts_with("On any ") || form.starts_with("If it reaches") => {
                let is_ahead =
                    |path: &Vec<i32>| model.lead(first(greedy, path.len())) >= model.lead(path);
                every_path.iter().all(is_ahead)
            }
            _ => {
                let openings = ["Greedy ", "This rule", "Compare the lead", "Now we change"];
                let morals = ["The cell that is", "A cell further", "The best score", "So a DP"];
                let is_any = |starts: [&str; 4]| starts.iter().any(|start| form.starts_with(start));
                n.is_empty() && (is_any(openings) || is_any(morals) && model.beats(own, greedy))
            }
        }
    }

    /// The tracks must show the paths that the sentence was about.
    fn check_picture(&self, Frame { event, scene, .. }: &Frame) {
        let cells = |path: &[i32]| {
            Vec::from_iter(
                (0..=path.len()).map(|turns| self.model.position(&path[..turns]) as usize),
            )
        };
        let expected = match *event {
            "compare" => [self.own, self.greedy].map(|path| cells(first(path, self.turn))),
            "exchange" | "stranded" => [&self.after[..], self.greedy].map(cells),
            _ => return,
        };
        for (track, expected) in scene.insets.tracks.iter().zip(expected) {
            assert_eq!(Vec::from_iter(track.waypoints.iter().map(|at| at.cell)), expected);
        }
    }
}
