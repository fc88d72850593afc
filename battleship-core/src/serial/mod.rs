//! `Serialize` and `Deserialize`. Each type has a plain form that serde derives for, and a form
//! becomes a value only through the checks that building one passes. The forms are frozen.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// Why a form is not a valid value.
type Invalid = Box<dyn core::error::Error>;

trait Form<T> {
    fn of(value: &T) -> Self;

    fn check(self) -> Result<T, Invalid>;
}

/// Writes and reads each type as its [`Form`].
macro_rules! serde_as {
    ($($value:ty => $form:ty),+ $(,)?) => {$(
        impl serde::Serialize for $value {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&<$form as Form<Self>>::of(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form: $form = serde::Deserialize::deserialize(deserializer).map_err(super::tidy)?;
                Form::<Self>::check(form).map_err(serde::de::Error::custom)
            }
        }
    )+};
}

mod analysis;
mod evasive;
mod game;
mod moves;
mod perspective;
mod refusal;
mod report;
mod review;
mod room;
mod rules;
mod seat;
mod spectator;
mod view;
mod vocabulary;

/// Serde quotes an unknown key or a misplaced string whole and as it is. This cuts the middle out
/// of a long message, and escapes what a terminal would act on.
fn tidy<E: serde::de::Error>(error: E) -> E {
    const START: usize = 70;
    const END: usize = 180;
    let message = error.to_string();
    let is_plain = |c: char| c.is_ascii() && !c.is_control() || c.escape_debug().len() == 1;
    let mut chars: Vec<char> = Vec::new();
    for c in message.chars() {
        if is_plain(c) { chars.push(c) } else { chars.extend(c.escape_debug()) }
    }
    if chars.len() > START + END + 3 {
        chars.splice(START..chars.len() - END, ['.'; 3]);
    }
    let tidied = String::from_iter(chars);
    if tidied == message { error } else { E::custom(tidied) }
}

fn ensure(holds: bool, complaint: &str) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

/// A summary is written for a client's convenience. It may be left out, but may not be wrong.
fn check_summary<T: PartialEq>(written: Option<T>, actual: &T) -> Result<(), Invalid> {
    let is_true = written.is_none_or(|written| written == *actual);
    ensure(is_true, "`status` is not what the shots make it; correct it or leave it out")
}
