//! Games between computer players, and what they show.
