//! Parts of a scene that lie in no order along the array.

use std::borrow::Cow;
use std::ops::Range;

use super::arcs::add_arc;
use super::finished::{Layer, Scene};
use super::insets::{Groups, Lanes, Strip, Track, Tree};
use super::vocabulary::{ArcKind, Mark, MarkKind, Row};

/// A function of a cell's index, which is called only for the cells in view.
pub type Lookup<'a, T> = Box<dyn Fn(usize) -> T + 'a>;

/// A row under the array. It comes after the scene's `tables`.
pub struct LookupRow<'a> {
    name: &'static str,
    text: Lookup<'a, Option<String>>,
    pub written: Option<usize>,
    pub read: Option<usize>,
}

impl<'a> LookupRow<'a> {
    pub fn new(name: &'static str, text: impl Fn(usize) -> Option<String> + 'a) -> Self {
        Self { name, text: Box::new(text), written: None, read: None }
    }
}

impl Layer for LookupRow<'_> {
    fn draw(&self, scene: &mut Scene) {
        let Self { name, written, read, .. } = *self;
        let values = scene.cells().map(|cell| (self.text)(cell).unwrap_or_default()).collect();
        scene.rows.push(Row { name: name.into(), values, written, read });
    }
}

/// What the cells hold, where that changes during the run.
pub struct Values<'a>(pub Lookup<'a, i32>);

impl Layer for Values<'_> {
    fn draw(&self, scene: &mut Scene) {
        scene.values = scene.cells().map(&self.0).collect();
    }
}

/// A cell, and whether it may jump to another.
pub struct Choices<'a>(pub usize, pub Lookup<'a, bool>);

impl Layer for Choices<'_> {
    fn draw(&self, scene: &mut Scene) {
        let (Self(from, allows), cells) = (self, scene.cells());
        for to in cells.clone().filter(|&to| cells.contains(from) && allows(to)) {
            add_arc(scene, *from, to, to, ArcKind::Choice);
        }
    }
}

/// Stops in the order in which they are travelled, which may be back and forth.
pub struct Route<'a>(pub Cow<'a, [usize]>, pub ArcKind);

impl Layer for Route<'_> {
    /// Of the hops that pass right over the window, one stands for all.
    fn draw(&self, scene: &mut Scene) {
        let (Self(stops, kind), cells) = (self, scene.cells());
        let mut is_passed_over = false;
        for hop in stops.windows(2) {
            let lands_here = cells.contains(&hop[0]) || cells.contains(&hop[1]);
            if lands_here || !is_passed_over {
                let is_drawn = add_arc(scene, hop[0], hop[1], hop[1], *kind).is_some();
                is_passed_over |= is_drawn && !lands_here;
            }
        }
    }
}

/// The cells of the answer.
pub struct Stops<'a>(pub Cow<'a, [usize]>);

impl Layer for Stops<'_> {
    fn draw(&self, scene: &mut Scene) {
        let cells = scene.cells();
        let visible = self.0.iter().filter(|stop| cells.contains(stop));
        scene.marks.extend(visible.map(|&stop| Mark::new(stop, MarkKind::Stop)));
    }
}

/// Gives the intervals that lie over a range of cells.
pub struct Intervals<F>(pub F);

impl<F: Fn(&Range<usize>) -> Lanes> Layer for Intervals<F> {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.lanes = Some(self.0(&scene.cells()));
    }
}

/// Gives the groups of a range of cells.
pub struct Buckets<F>(pub F);

impl<F: Fn(&Range<usize>) -> Groups> Layer for Buckets<F> {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.groups = Some(self.0(&scene.cells()));
    }
}

impl Layer for Strip {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.strips.push(self.clone());
    }
}

/// A strip that takes long to put in order, and so is made only when it is drawn.
pub struct LazyStrip<F>(pub F);

impl<F: Fn() -> Strip> Layer for LazyStrip<F> {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.strips.push(self.0());
    }
}

impl Layer for Track {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.tracks.push(self.clone());
    }
}

impl Layer for Tree {
    fn draw(&self, scene: &mut Scene) {
        scene.insets.tree = Some(self.clone());
    }
}
