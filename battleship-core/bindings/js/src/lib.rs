//! The core, for the TypeScript in `lib/` to call. Values cross as JSON, in the core's own forms
//! where it has them, so that the core checks every argument.

mod analysis;
mod bot;
mod chart;
mod coordinates;
mod game;
mod json;
mod replay;
mod room;
mod sampler;
mod session;
mod vocabulary;
