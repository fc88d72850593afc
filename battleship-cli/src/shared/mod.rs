//! What more than one of the jobs needs. Nothing here imports a job.

pub mod input;
pub mod notes;
pub mod options;
pub mod output;
#[cfg(feature = "arena")]
pub mod outside;
pub mod placer;
#[cfg(feature = "arena")]
pub mod threads;
