//! Runs a machine, replays it to any step, and cuts a scene from that. It knows no game's rules.

pub mod checkpoints;
pub mod frame;
pub mod machine;
pub mod notes;
pub mod replay;
pub mod scene;
pub mod tables;
pub mod trace;
