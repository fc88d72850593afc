//! What more than one of the jobs needs. Nothing here imports a job.

pub mod boards;
pub mod console;
pub mod display;
pub mod exit;
pub mod folder;
pub mod hider;
pub mod input;
pub mod names;
pub mod notes;
pub mod options;
pub mod output;
#[cfg(feature = "arena")]
pub mod outside;
pub mod placer;
pub mod progress;
#[cfg(feature = "tui")]
pub mod screen;
pub mod summary;
pub mod survey;
pub mod threads;
pub mod wording;
