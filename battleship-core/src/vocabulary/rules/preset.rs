use core::num::NonZeroU16;

use super::{First, Reveal, Rules, RulesBuilder, Scoring, Settings, Turns};
use crate::text::catalog;
use crate::vocabulary::{Board, Player};

catalog! {
    /// A named set of [`Rules`].
    pub enum Preset: "preset" {
        Standard = "standard", "five ships on 10x10; every hit names its ship; 100 points to spend";
        Solo = "solo", "standard, with one player firing at a hidden fleet";
        Salvo = "salvo", "standard, with a shot each turn for every ship of yours afloat";
        Streak = "streak", "standard, firing until you miss, five shots at most";
        Classic = "classic", "only a sinking names its ship; no points; the rules of published results";
        Skirmish = "skirmish", "classic with four ships, a coin toss, and firing until you miss";
        Russian = "russian", "classic with ten ships that never touch, and firing until you miss";
        Volley = "volley", "salvo, with all of a turn's shots called before any result is told";
        Hasbro = "hasbro", "standard without points, and with the ships' names on the box since 2002";
        Sploosh = "sploosh", "one player has 24 shots to sink three ships on 8x8; no ship is ever named";
    }
}

const FIVE_SHIPS: [(&str, usize); 5] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];

const HASBRO_SHIPS: [(&str, usize); 5] =
    [("carrier", 5), ("battleship", 4), ("destroyer", 3), ("submarine", 3), ("patrol-boat", 2)];

const FOUR_SHIPS: [(&str, usize); 4] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("destroyer", 2)];

const TEN_SHIPS: [(&str, usize); 10] = [
    ("battleship", 4),
    ("cruiser1", 3),
    ("cruiser2", 3),
    ("destroyer1", 2),
    ("destroyer2", 2),
    ("destroyer3", 2),
    ("boat1", 1),
    ("boat2", 1),
    ("boat3", 1),
    ("boat4", 1),
];

const STANDARD: Settings = Settings {
    board: Board::STANDARD,
    touching: true,
    reveal: Reveal::Hit,
    turns: Turns::Single,
    volley: false,
    scoring: Some(Scoring::STANDARD),
    first: First::Player(Player::One),
    solo: false,
};

const STREAK_OF_FIVE: Turns = Turns::StreakUpTo(NonZeroU16::new(5).unwrap());

impl Preset {
    /// The rules that this name stands for.
    #[expect(clippy::missing_panics_doc, reason = "a test builds every preset")]
    pub fn rules(self) -> Rules {
        self.builder().build().expect("presets are valid")
    }

    /// Its settings, to change before they are checked.
    pub(crate) fn builder(self) -> RulesBuilder {
        let standard = RulesBuilder::new(STANDARD).fleet(FIVE_SHIPS);
        let classic = || Self::Classic.builder();
        match self {
            Self::Standard => standard,
            Self::Solo => standard.solo(true),
            Self::Salvo => standard.turns(Turns::Salvo),
            Self::Volley => standard.turns(Turns::Salvo).volleys(true),
            Self::Streak => standard.turns(STREAK_OF_FIVE),
            Self::Classic => standard.reveal(Reveal::Sunk).scoring(None),
            Self::Skirmish => classic().fleet(FOUR_SHIPS).turns(Turns::Streak).first(First::Toss),
            Self::Russian => classic().fleet(TEN_SHIPS).turns(Turns::Streak).touching(false),
            Self::Hasbro => standard.scoring(None).fleet(HASBRO_SHIPS),
            Self::Sploosh => {
                let board = Board::new(8, 8).expect("8x8 is a board");
                let rules = classic().board(board).fleet_of_lengths([4, 3, 2]).solo(true);
                rules.reveal(Reveal::Sinking).scoring(Scoring::new(24, -1, -1).ok())
            }
        }
    }
}
