//! `battleship merge`

use std::collections::BTreeMap;
use std::io::{BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use battleship_core::arena::{Results, Shard};
use serde::Deserialize;
use serde_json::{Value, json};

use super::inputs::Inputs;
use super::report::ReportArgs;
use crate::shared::input;

/// In bytes. One of a duel between the most players, with the longest names, fits.
const LARGEST_SHARD: u64 = 64 << 20;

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
            let (shard, results) = verify(&json).with_context(|| file.clone())?;
            match &mut merged {
                None => merged = Some(Merged::new(&file, &json, shard, results)),
                Some(merged) => merged.add(&file, &json, shard, &results)?,
            }
        }
        ensure!(!is_empty, "{file} is empty; did its run fail?");
    }
    report.publish(&merged.context("there is no shard to merge")?.finish()?)
}

/// The next JSON value in `text`, or `None` at its end.
fn next_value(text: impl BufRead) -> anyhow::Result<Option<Value>> {
    let mut limited = text.take(LARGEST_SHARD);
    let value = serde_json::Deserializer::from_reader(&mut limited).into_iter().next();
    ensure!(limited.limit() > 0, "it is larger than the limit of 64 MiB for a shard");
    Ok(value.transpose()?)
}

/// Checks that `json` is a whole shard, and that its results are those of its tally.
fn verify(json: &Value) -> anyhow::Result<(Shard, Results)> {
    const NO_SHARD: &str = "it is not a shard, which a run with --shard prints";
    ensure!(json.get("shard").is_some(), NO_SHARD);
    let results = Results::deserialize(json).context("it is damaged or of another version")?;
    let (shard, games) = (results.contest().shard().context(NO_SHARD)?, results.contest().games());
    let (played, due) = (results.games(), games.end - games.start);
    ensure!(played == due, "shard {shard} has {played} of its {due} games; run it again");
    let mut expected = serde_json::to_value(&results)?;
    expected.as_object_mut().map(|keys| keys.remove("timing"));
    match first_difference(&expected, json) {
        Some(key) => bail!("its `{key}` and its tally disagree, so it is damaged"),
        None => Ok((shard, results)),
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
    fn new(file: &str, json: &Value, shard: Shard, results: Results) -> Self {
        Self {
            results: results.into_whole(),
            identity: identity(json),
            count: shard.count,
            first_file: file.into(),
            files: [(shard.number, file.into())].into(),
        }
    }

    fn add(
        &mut self,
        file: &str,
        json: &Value,
        shard: Shard,
        results: &Results,
    ) -> anyhow::Result<()> {
        let identity = identity(json);
        if let Some(key) = first_difference(&self.identity, &identity) {
            let (first, [expected, found]) =
                (&self.first_file, unlike(&self.identity[key], &identity[key]));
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
        let (plural, more) =
            (if listed.len() == 1 { "" } else { "s" }, missing.next().map_or("", |_| ", ..."));
        ensure!(
            listed.is_empty(),
            "missing shard{plural} {}{more} of {}",
            listed.join(", "),
            self.count
        );
        Ok(self.results)
    }
}

/// What all the shards of a run have in common.
fn identity(json: &Value) -> Value {
    let shard = &json["shard"];
    let mut identity = json!({ "games": shard["total_games"], "shard count": shard["count"] });
    for key in ["command", "version", "rules", "seed", "match", "players", "placer", "timeout"] {
        identity[key] = json[key].clone();
    }
    for key in ["roster", "layouts"] {
        identity[key] = shard[key].clone();
    }
    identity
}

/// Of two lists, which may be long, only the first items that differ.
fn unlike<'a>(one: &'a Value, other: &'a Value) -> [&'a Value; 2] {
    let longest = one.as_array().zip(other.as_array()).map_or(0, |(a, b)| a.len().max(b.len()));
    (0..longest).map(|at| [&one[at], &other[at]]).find(|[a, b]| a != b).unwrap_or([one, other])
}

/// The first key of `expected` that has another value in `found`. One that `found` lacks is passed
/// over, as earlier versions wrote fewer.
fn first_difference<'a>(expected: &'a Value, found: &Value) -> Option<&'a str> {
    let mut entries = expected.as_object()?.iter();
    let differing =
        entries.find(|(key, value)| found.get(key).is_some_and(|it| !is_same(value, it)));
    differing.map(|(key, _)| key.as_str())
}

/// Equality that survives other JSON tools, which may write 44.0 as 44 or drop a last digit.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a
            .as_f64()
            .zip(b.as_f64())
            .is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * a.abs().max(1.0)),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(_), Value::Object(_)) => first_difference(one, other).is_none(),
        _ => one == other,
    }
}
