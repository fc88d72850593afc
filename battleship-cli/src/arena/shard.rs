//! One part of a run that is spread over several processes.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use anyhow::Context;
use battleship_core::arena::{Schedule, ScheduleError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub number: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    pub fn rounds(self, schedule: Schedule) -> Result<Range<u64>, ScheduleError> {
        schedule.shard(self.number, self.count)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let read = |(number, count): (&str, &str)| {
            Some(Self { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        text.split_once('/').and_then(read).context("write the shard and their count, such as 2/8")
    }
}

/// What a shard's JSON has beside its own results, under the key `shard`.
#[derive(Serialize, Deserialize)]
pub struct ShardData {
    #[serde(flatten)]
    pub shard: Shard,
    /// The games of the whole run.
    pub total_games: u64,
    /// The exact counts, from which the results are worked out again.
    pub tally: String,
}
