//! The forms that results are printed in.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Tables,
    Json,
    /// A row for each game, printed as it is played.
    Csv,
}
