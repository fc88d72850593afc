//! `Serialize` and `Deserialize`. Each type has a plain form that serde derives for, and a form
//! becomes a value only through the checks that building one passes. The forms are frozen.

use alloc::boxed::Box;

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
                let form: $form = serde::Deserialize::deserialize(deserializer)?;
                Form::<Self>::check(form).map_err(serde::de::Error::custom)
            }
        }
    )+};
}

mod game;
mod perspective;
mod report;
mod rules;
mod view;
mod vocabulary;

fn ensure(holds: bool, complaint: &str) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

/// A summary is written for a client's convenience. It may be left out, but may not be wrong.
fn check_summary<T: PartialEq>(written: Option<T>, actual: &T) -> Result<(), Invalid> {
    let is_true = written.is_none_or(|written| written == *actual);
    ensure(is_true, "`status` is not what the shots make it; correct it or leave it out")
}
