//! `battleship merge`

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use battleship_core::arena::{Results, Shard};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::inputs::Inputs;
use super::report::ReportArgs;
use super::shard_text::{Keys, next_value};
use crate::shared::input;

/// Join the shards of a bench or duel into the results of the whole run
#[derive(clap::Args)]
#[command(after_help = "Example:
  parallel 'battleship bench density --seed 1 --shard {}/4 > shard{}.json' ::: 1 2 3 4
  battleship merge shard*.json")]
pub struct Args {
    /// What the runs with --shard printed, in any order; a file may hold several, and may be -
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut inputs = Inputs::default();
    for path in &args.files {
        inputs.add("a shard", path);
    }
    let report = args.report.prepare(args.report.format(), &inputs)?;
    let mut merged = None;
    for path in &args.files {
        let file = input::name_of(path);
        let mut text = input::stream_file(path)?;
        let mut is_empty = true;
        // One shard at a time, so that memory doesn't grow with their number.
        while let Some(json) =
            next_value(&mut text).with_context(|| format!("{file} is not the JSON of a shard"))?
        {
            is_empty = false;
            let (shard, results, identity) = verify(json.get()).with_context(|| file.clone())?;
            match &mut merged {
                None => merged = Some(Merged::new(&file, identity, shard, results)),
                Some(merged) => merged.add(&file, &identity, shard, &results)?,
            }
        }
        ensure!(!is_empty, "{file} is empty; did its run fail?");
    }
    let results = merged.context("there is no shard to merge")?.finish()?;
    report.publish(&results, None)
}

/// Checks that `json` is a whole shard, and that its results are those of its tally.
fn verify(json: &str) -> anyhow::Result<(Shard, Results, Value)> {
    const NO_SHARD: &str = "it is not a shard, which a run with --shard prints";
    let keys = Keys::of(json).filter(|keys| keys.text("shard").is_some()).context(NO_SHARD)?;
    let results: Results =
        serde_json::from_str(json).context("it is damaged or of another version")?;
    let shard = results.contest().shard().context(NO_SHARD)?;
    let games = results.contest().games();
    let due = games.end - games.start;
    let played = results.games();
    ensure!(played == due, "shard {shard} has {played} of its {due} games; run it again");
    let expected = serde_json::to_string(&results)?;
    for (key, expected) in Keys::of(&expected).context(NO_SHARD)?.iter() {
        // The ratings follow from `pairs`, and 0.1.1 drew those of a large field too close together.
        if matches!(key, "timing" | "ratings") {
            continue;
        }
        // Earlier versions wrote fewer keys.
        let Some(found) = keys.text(key) else { continue };
        ensure!(
            is_same_text(expected, found),
            "its `{key}` and its tally disagree, so it is damaged"
        );
    }
    Ok((shard, results, identity(&keys)?))
}

/// As [`is_same`]. A long list is read an item at a time.
fn is_same_text(one: &str, other: &str) -> bool {
    let items = |text| serde_json::from_str::<Vec<&RawValue>>(text);
    if let Ok(these) = items(one) {
        let Ok(those) = items(other) else { return false };
        return these.len() == those.len()
            && these.iter().zip(those).all(|(this, that)| is_same_text(this.get(), that.get()));
    }
    match [one, other].map(serde_json::from_str) {
        [Ok(one), Ok(other)] => is_same(&one, &other),
        _ => false,
    }
}

/// The shards so far, which are of one run.
struct Merged {
    results: Results,
    identity: Value,
    count: u32,
    first_file: String,
    /// The file of each shard, by its number.
    files: BTreeMap<u32, String>,
}

impl Merged {
    fn new(file: &str, identity: Value, shard: Shard, results: Results) -> Self {
        Self {
            results: results.into_whole(),
            identity,
            count: shard.count,
            first_file: file.into(),
            files: [(shard.number, file.into())].into(),
        }
    }

    fn add(
        &mut self,
        file: &str,
        identity: &Value,
        shard: Shard,
        results: &Results,
    ) -> anyhow::Result<()> {
        if let Some(key) = first_difference(&self.identity, identity) {
            let first = &self.first_file;
            let [expected, found] = differing_parts(&self.identity[key], &identity[key]);
            bail!("mismatched shards: `{key}` has {expected} in {first}, but {found} in {file}");
        }
        if let Some(earlier) = self.files.insert(shard.number, file.into()) {
            bail!("shard {shard} is repeated: it is in {earlier} and in {file}");
        }
        self.results.merge(results).with_context(|| file.to_string())
    }

    fn finish(self) -> anyhow::Result<Results> {
        let mut missing = (1..=self.count).filter(|number| !self.files.contains_key(number));
        let listed: Vec<_> = missing.by_ref().take(20).map(|number| number.to_string()).collect();
        if listed.is_empty() {
            return Ok(self.results);
        }
        let plural = if listed.len() == 1 { "" } else { "s" };
        let more = if missing.next().is_some() { ", ..." } else { "" };
        bail!("missing shard{plural} {}{more} of {}", listed.join(", "), self.count)
    }
}

/// What all the shards of a run have in common.
fn identity(keys: &Keys<'_>) -> io::Result<Value> {
    let shard = keys.value("shard")?;
    let mut identity = json!({ "games": shard["total_games"], "shard count": shard["count"] });
    for key in ["command", "version", "rules", "seed", "match", "players", "placer", "timeout"] {
        identity[key] = keys.value(key)?;
    }
    identity["hide_fleets"] = keys.value("hide_fleets")?;
    for key in ["roster", "layouts"] {
        identity[key] = shard[key].clone();
    }
    Ok(identity)
}

/// What a message shows of two values that differ. Lists may be long, so of them it is only the
/// first items that differ.
fn differing_parts<'a>(one: &'a Value, other: &'a Value) -> [&'a Value; 2] {
    if let (Value::Array(these), Value::Array(those)) = (one, other) {
        for at in 0..these.len().max(those.len()) {
            // Past the end of its list, a `Value` gives null.
            if one[at] != other[at] {
                return [&one[at], &other[at]];
            }
        }
    }
    [one, other]
}

/// The first key of `expected` that has another value in `found`. One that `found` lacks is passed
/// over, as earlier versions wrote fewer.
fn first_difference<'a>(expected: &'a Value, found: &Value) -> Option<&'a str> {
    for (key, value) in expected.as_object()? {
        if found.get(key).is_some_and(|found| !is_same(value, found)) {
            return Some(key);
        }
    }
    None
}

/// Equality that survives other JSON tools, which may write 44.0 as 44 or drop a last digit.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            let (Some(a), Some(b)) = (a.as_f64(), b.as_f64()) else { return false };
            (a - b).abs() <= 1e-9 * a.abs().max(1.0)
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(_), Value::Object(_)) => first_difference(one, other).is_none(),
        _ => one == other,
    }
}
