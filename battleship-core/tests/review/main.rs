//! The review: by positions small enough to work out on paper, and by whole games.

mod games;
mod positions;
mod survey;
