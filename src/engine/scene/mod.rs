//! From what a story has to say (a [`Beat`]) to what fits on a screen (a [`Scene`]).

mod arcs;
mod bands;
mod beat;
mod cut;
#[cfg(feature = "full")]
mod lookups;
mod vars;
mod vocabulary;

pub use beat::{Beat, Fan, Table, Trail};
pub use cut::{Board, Scene, Window};
#[cfg(feature = "full")]
pub use lookups::{LookupRow, Zone};
pub use vars::Vars;
pub use vocabulary::*;
