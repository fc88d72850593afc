//! The numbers that an opinion is slow to fit, as text: a digest, and four characters for each.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::strategy::past_game::PastGame;
use crate::text::Digest;
use crate::vocabulary::Rules;

/// Raise it whenever the same games would give other numbers, so that older caches are ignored.
const EDITION: u8 = 1;

const DIGEST_LENGTH: usize = 16;

/// Six bits to a character, in the URL-safe alphabet of RFC 4648.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Where each character's bits lie in an `f32`, whose lowest eight are not kept.
const SHIFTS: [u32; 4] = [26, 20, 14, 8];

/// The nearest number that a cache holds exactly.
pub(super) fn rounded(number: f32) -> f32 {
    f32::from_bits(number.to_bits().wrapping_add(0x80) & !0xFF)
}

/// The cache of `numbers`, which are [`rounded`] and were fitted to `games` under `rules`.
pub(super) fn write(rules: &Rules, games: &[PastGame], numbers: &[f32]) -> String {
    let characters = |number: &f32| {
        SHIFTS.map(|shift| char::from(ALPHABET[(number.to_bits() >> shift & 63) as usize]))
    };
    let body: String = numbers.iter().flat_map(characters).collect();
    digest(rules, games, &body) + &body
}

/// Whether `text` looks like a cache of so many numbers.
pub(super) fn has_form(text: &str, count: usize) -> bool {
    text.len() == DIGEST_LENGTH + SHIFTS.len() * count && text.bytes().all(|it| bits(it).is_some())
}

/// The numbers in `text`, if it is whole and was written for just these rules and games.
pub(super) fn read(rules: &Rules, games: &[PastGame], text: &str) -> Option<Vec<f32>> {
    let (written, body) = text.split_at_checked(DIGEST_LENGTH)?;
    if written != digest(rules, games, body) {
        return None;
    }
    let read_number = |characters: &[u8]| {
        let mut word = 0;
        for (&character, shift) in characters.iter().zip(SHIFTS) {
            word |= bits(character)? << shift;
        }
        Some(f32::from_bits(word)).filter(|number| number.is_finite())
    };
    body.as_bytes().chunks(SHIFTS.len()).map(read_number).collect()
}

/// The place of `character` in the [`ALPHABET`].
fn bits(character: u8) -> Option<u32> {
    let place = match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    };
    Some(place.into())
}

/// Of the rules, only where ships may lie bears on what is learnt.
fn digest(rules: &Rules, games: &[PastGame], body: &str) -> String {
    let board = rules.board();
    let mut digest = Digest::EMPTY;
    digest.add_bytes(&[EDITION, board.width() as u8, board.height() as u8]);
    digest.add_bytes(&[rules.touching().into(), rules.ships().len() as u8]);
    for ship in rules.ships() {
        digest.add_bytes(&[ship.length() as u8]);
    }
    for game in games {
        game.add_to(&mut digest);
    }
    digest.add(body);
    format!("{:016x}", digest.0)
}
