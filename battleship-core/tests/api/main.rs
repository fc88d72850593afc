//! What an embedder relies on beyond the rules: threads, search, and calls that never panic.

mod guesses;
mod hostile_views;
mod threads;
