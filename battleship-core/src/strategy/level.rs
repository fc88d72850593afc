use super::{PlacerKind, ShooterKind};
use crate::text::catalog;

catalog! {
    /// How hard an opponent is. Each stands for a [`Bot`](crate::Bot), and none of them peeks.
    pub enum Level: "level" {
        Easy = "easy", "searches at random, and follows a ship until it sinks";
        Medium = "medium", "fires where the most ships could lie";
        Hard = "hard", "corners the ship that would be found last";
    }
}

impl Level {
    /// How it fires.
    pub const fn shooter(self) -> ShooterKind {
        match self {
            Self::Easy => ShooterKind::Hunt,
            Self::Medium => ShooterKind::Density,
            Self::Hard => ShooterKind::Admiral,
        }
    }

    /// How it hides its fleet.
    pub const fn placer(self) -> PlacerKind {
        PlacerKind::Uniform
    }
}
