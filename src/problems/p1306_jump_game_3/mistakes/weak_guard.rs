//! The run of a recursion whose guard is too weak.

use crate::engine::replay::Replay;
use crate::problems::input::Input;
use crate::problems::p1306_jump_game_3::recursion::{self, Guard, outcome};
use crate::problems::p1306_jump_game_3::solvers::dfs;
use crate::problems::shared::judged::Judged;

pub fn replay(guard: Guard, input: Input) -> Box<dyn Replay> {
    Judged::new(recursion::replay(guard, input.clone()), &dfs::narration::SOLVER, input, outcome)
        .only_slow_if(matches!(guard, Guard::Depth))
}
