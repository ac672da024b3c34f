use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// Links hold seeds, so what a seed gives is fixed.
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream.into()))
    }

    /// From `low` to `high` inclusive.
    pub fn roll(&mut self, low: u32, high: u32) -> u32 {
        low + self.0.next_u32() % (high - low + 1)
    }

    /// The first of the things that `make` gives which `suits`.
    pub fn until<T>(&mut self, make: impl Fn(&mut Self) -> T, suits: impl Fn(&T) -> bool) -> T {
        loop {
            let made = make(self);
            if suits(&made) {
                return made;
            }
        }
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.roll(0, high.abs_diff(low)) as i32
    }
}
