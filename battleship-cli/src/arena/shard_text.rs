//! Reading shards from a file, one at a time and without a tree of each one's JSON.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};

use anyhow::ensure;
use serde_json::Value;
use serde_json::value::RawValue;

/// In bytes. It leaves room for a duel of the most players, all with names of the greatest length.
const LARGEST_SHARD: u64 = 64 << 20;

/// A duel of the most players has fewer values. Each takes more room once it is read.
const MOST_VALUES: usize = 2_000_000;

/// The text of the next JSON value in `text`, or `None` at its end.
pub fn next_value(text: impl BufRead) -> anyhow::Result<Option<Box<RawValue>>> {
    let mut limited = text.take(LARGEST_SHARD);
    let value =
        serde_json::Deserializer::from_reader(Read::by_ref(&mut limited)).into_iter().next();
    ensure!(limited.limit() > 0, "it is larger than the limit of 64 MiB for a shard");
    Ok(value.transpose()?)
}

/// The keys of a JSON object, each with its value as text.
pub struct Keys<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Keys<'a> {
    /// `None` if `json` is not an object, or has too many values to be a shard.
    pub fn of(json: &'a str) -> Option<Self> {
        if count_values(json) > MOST_VALUES {
            return None;
        }
        serde_json::from_str(json).ok().map(Self)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.get()))
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).map(|value| value.get())
    }

    /// The value of `key`, or null.
    pub fn value(&self, key: &str) -> io::Result<Value> {
        Ok(serde_json::from_str(self.text(key).unwrap_or("null"))?)
    }
}

/// About how many values `json` holds: one for each comma and bracket outside a string.
fn count_values(json: &str) -> usize {
    let mut values = 0;
    let mut is_in_string = false;
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b',' | b'[' if !is_in_string => values += 1,
            _ => {}
        }
    }
    values
}
