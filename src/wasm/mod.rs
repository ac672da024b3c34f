//! The WebAssembly boundary. It converts values and holds no rules of its own.
//!
//! The linker never drops an export, so the exports of the larger editions have feature gates.

mod convert;
mod edition;
mod input;
#[cfg(feature = "standalone")]
mod runtime;
mod solving;

#[cfg(feature = "full")]
mod exercises;
#[cfg(feature = "full")]
mod proving;

#[cfg(feature = "site")]
mod checking;
#[cfg(feature = "site")]
mod courses;
#[cfg(feature = "site")]
mod observing;
#[cfg(feature = "site")]
mod samples;
