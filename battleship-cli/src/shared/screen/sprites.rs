//! The pictures in cells of more than one row.

use super::cell_size::CellSize;
use battleship_core::session::{Hull, Mark};

/// The rows of the picture for `mark`, if it has one. A shot's symbol goes over its middle.
pub fn rows(mark: Mark, size: CellSize, ascii: bool) -> &'static [&'static str] {
    let [unicode, plain] = match size {
        CellSize::Small => return &[],
        CellSize::Medium => medium(mark),
        CellSize::Large => large(mark),
    };
    if ascii { plain } else { unicode }
}

/// A picture in Unicode, and in ASCII.
type Sprite = [&'static [&'static str]; 2];

fn medium(mark: Mark) -> Sprite {
    match mark {
        Mark::Hit => [&[" ▄▄▄ ", " ███ "], &[r" \ / ", "  X  "]],
        Mark::Sunk => [&["░░░░░", "░░░░░"], &[" ### ", " ### "]],
        Mark::Ship(part) | Mark::Damaged(part) => match part {
            Hull::SternAcross => [&["▗▄▄▄▄", "▐████"], &[" ____", "|____"]],
            Hull::BodyAcross => [&["▄▄▄▄▄", "█████"], &["_____", "_____"]],
            Hull::BowAcross => [&["▄▄▄▄▖", "███▛ "], &["_____", "____/"]],
            Hull::SternDown => [&[" ▄▄▄ ", " ███ "], &[" ___ ", " | | "]],
            Hull::BodyDown => [&[" ███ ", " ███ "], &[" | | ", " | | "]],
            Hull::BowDown => [&[" ███ ", " ▝█▘ "], &[" | | ", r" \_/ "]],
            Hull::Boat => [&["▗▄▄▄▖", "▐██▛ "], &[" ____", "|___/"]],
        },
        _ => [&[], &[]],
    }
}

#[rustfmt::skip]
fn large(mark: Mark) -> Sprite {
    match mark {
        Mark::Hit => [
            &[" ▗▄▄▄▖ ",
              " ▐███▌ ",
              " ▝▀▀▀▘ "],
            &[r"  \ /  ",
              r"   X   ",
              r"  / \  "],
        ],
        Mark::Sunk => [&["░░░░░░░"; 3], &[" ##### "; 3]],
        Mark::Ship(part) | Mark::Damaged(part) => large_ship(part),
        _ => [&[], &[]],
    }
}

#[rustfmt::skip]
fn large_ship(part: Hull) -> Sprite {
    match part {
        Hull::SternAcross => [
            &[" ▗▄▄▄▄▄",
              " ▐█████",
              " ▝▀▀▀▀▀"],
            &[" +-----",
              " | =   ",
              " +-----"],
        ],
        Hull::BodyAcross => [
            &["▄▄▄▄▄▄▄",
              "███████",
              "▀▀▀▀▀▀▀"],
            &["-------",
              "   =   ",
              "-------"],
        ],
        Hull::BowAcross => [
            &["▄▄▄▄▖  ",
              "██████►",
              "▀▀▀▀▘  "],
            &[r"-----\ ",
              r"   =  >",
              r"-----/ "],
        ],
        Hull::SternDown => [
            &[" ▗▄▄▄▖ ",
              " ▐███▌ ",
              " ▐███▌ "],
            &[" +---+ ",
              " | = | ",
              " |   | "],
        ],
        Hull::BodyDown => [
            &[" ▐███▌ ",
              " ▐███▌ ",
              " ▐███▌ "],
            &[" |   | ",
              " | = | ",
              " |   | "],
        ],
        Hull::BowDown => [
            &[" ▐███▌ ",
              " ▝███▘ ",
              "  ▝█▘  "],
            &[r" |   | ",
              r" \ = / ",
              r"  \_/  "],
        ],
        Hull::Boat => [
            &[" ▗▄▄▖  ",
              " ▐████►",
              " ▝▀▀▘  "],
            &[r" +---\ ",
              r" | =  >",
              r" +---/ "],
        ],
    }
}
