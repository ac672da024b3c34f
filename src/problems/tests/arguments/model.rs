//! Each game and each greedy rule, written out again with no code of the arguments.

use crate::problems::input::Input;

pub struct Model {
    pub id: &'static str,
    pub input: Input,
}

impl Model {
    pub fn is_cover(&self) -> bool {
        self.id.ends_with("-levels")
    }

    pub fn is_scored(&self) -> bool {
        self.id == "1696-best-next"
    }

    pub fn is_right(&self) -> bool {
        self.id == "furthest" || self.is_cover()
    }

    fn last(&self) -> i32 {
        if self.id == "1024-levels" {
            self.input.params[0]
        } else {
            self.input.nums.len() as i32 - 1
        }
    }

    pub fn value(&self, cell: i32) -> i32 {
        self.input.nums[cell as usize]
    }

    /// A clip's or a tap's ends. A cell is a point.
    pub fn span(&self, pick: i32) -> (i32, i32) {
        match self.id {
            "1024-levels" => (self.value(2 * pick), self.value(2 * pick + 1)),
            "1326-levels" => ((pick - self.value(pick)).max(0), pick + self.value(pick)),
            _ => (pick, pick),
        }
    }

    pub fn position(&self, path: &[i32]) -> i32 {
        path.iter().map(|&pick| self.span(pick).1.min(self.last())).max().unwrap_or(0)
    }

    /// Every pick that may follow, even a clip or a tap that adds nothing.
    pub fn picks_after(&self, path: &[i32]) -> Vec<i32> {
        let at = self.position(path);
        let count = self.input.nums.len() as i32 / if self.id == "1024-levels" { 2 } else { 1 };
        let is_legal = |&pick: &i32| match self.id {
            _ if self.is_cover() => self.span(pick).0 <= at && !path.contains(&pick),
            _ if self.is_scored() => at < pick && pick - at <= self.input.params[0],
            _ => at < pick && pick - at <= self.value(at),
        };
        (0..count).filter(is_legal).collect()
    }

    pub fn is_legal(&self, path: &[i32]) -> bool {
        (0..path.len()).all(|turn| self.picks_after(&path[..turn]).contains(&path[turn]))
    }

    pub fn can_go_on(&self, path: &[i32]) -> bool {
        self.picks_after(path).iter().any(|&pick| self.position(&[pick]) > self.position(path))
    }

    /// Every legal path, finished or not.
    pub fn every_path(&self) -> Vec<Vec<i32>> {
        let (mut all, mut next) = (vec![Vec::new()], 0);
        while let Some(path) = all.get(next).cloned() {
            all.extend(
                self.picks_after(&path).into_iter().map(|pick| [&path[..], &[pick]].concat()),
            );
            next += 1;
        }
        all
    }

    pub fn lead(&self, path: &[i32]) -> i32 {
        match self.id {
            _ if self.is_cover() => self.position(path),
            _ if self.is_scored() => path.iter().chain(&[0]).map(|&cell| self.value(cell)).sum(),
            _ => self.picks_after(path).pop().unwrap_or(self.position(path)),
        }
    }

    /// Its score or its length, if it gets to the end.
    pub fn result(&self, path: &[i32]) -> Option<i32> {
        let result = if self.is_scored() { self.lead(path) } else { path.len() as i32 };
        (self.position(path) == self.last()).then_some(result)
    }

    pub fn beats(&self, one: &[i32], other: &[i32]) -> bool {
        let worth = |path| self.result(path).map(|it| if self.is_scored() { it } else { -it });
        worth(one) > worth(other)
    }

    pub fn greedy(&self) -> Vec<i32> {
        let mut path = Vec::new();
        while self.can_go_on(&path) {
            let (at, picks) = (self.position(&path), self.picks_after(&path));
            let merit = |&pick: &i32| match self.id {
                _ if self.is_cover() => (self.span(pick).1, -self.span(pick).0),
                _ if self.is_scored() => (self.value(pick), 0),
                _ if pick == self.last() => (i32::MAX, 0),
                "furthest" => (pick + self.value(pick), 0),
                "biggest-value" => (self.value(pick), 0),
                _ => (pick, 0),
            };
            let pick = picks.into_iter().rev().max_by_key(merit).unwrap();
            if self.id == "furthest" && merit(&pick).0 <= at + self.value(at) {
                break;
            }
            path.push(pick);
        }
        path
    }
}
