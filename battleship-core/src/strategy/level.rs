use super::{PlacerKind, ShooterKind};
use crate::text::catalog;

catalog! {
    /// How hard an opponent is. Each stands for a [`Bot`](crate::strategy::Bot), and none of them
    /// peeks.
    pub enum Level: "level" {
        Beginner as 4 = "beginner", "fires at random, and is slow to finish a ship";
        Easy as 0 = "easy", "searches at random, and follows a ship until it sinks";
        Medium = "medium", "searches in a pattern that no ship can slip through";
        Hard = "hard", "corners the ship that would be found last, and hides well";
        Expert = "expert", "is hard to hide from, and learns where you hide and fire";
    }
}

impl Level {
    /// How it fires.
    pub const fn shooter(self) -> ShooterKind {
        match self {
            Self::Beginner => ShooterKind::Novice,
            Self::Easy => ShooterKind::Hunt,
            Self::Medium => ShooterKind::Parity,
            Self::Hard => ShooterKind::Admiral,
            Self::Expert => ShooterKind::Learner,
        }
    }

    /// How it hides its fleet.
    pub const fn placer(self) -> PlacerKind {
        match self {
            Self::Beginner | Self::Easy | Self::Medium => PlacerKind::Uniform,
            Self::Hard => PlacerKind::Balanced,
            Self::Expert => PlacerKind::Adaptive,
        }
    }
}
