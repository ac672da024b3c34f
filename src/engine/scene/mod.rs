//! From what a narration has to say (a [`SceneBuilder`]) to what fits on a screen (a [`Scene`]).

mod arcs;
mod bands;
mod board;
mod builder;
mod calls;
mod cut;
mod finished;
mod insets;
mod layers;
mod vars;
mod vocabulary;
mod zones;

pub use board::Board;
pub use builder::{Fan, SceneBuilder, Table, Trail};
pub use calls::Calls;
pub use cut::Window;
pub use finished::Scene;
pub use insets::*;
pub use layers::{Buckets, Choices, Intervals, LazyStrip, LookupRow, Route, Stops, Values};
pub use vars::Vars;
pub use vocabulary::*;
pub use zones::{Zone, Zones};
