//! `battleship merge`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::contest::Contest;
use super::contest::bench::BenchContest;
use super::contest::duel::DuelContest;
use super::report::{self, ChartFile, Format};
use super::results::{Results, Timing, VERSION};
use super::setup::Setup;
use super::shard::ShardData;
use crate::input;

/// Join the shards of a bench or duel into the results of the whole run
#[derive(clap::Args)]
#[command(after_help = "Example:
  parallel 'battleship bench density --seed 1 --shard {}/4 > shard{}.json' ::: 1 2 3 4
  battleship merge shard*.json")]
pub struct Args {
    /// What the runs with --shard printed, in any order; a file may hold several, and may be -
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Also draw a bench's share of games finished against shots
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut parts = Vec::new();
    for path in &args.files {
        let (text, file) = (input::read_file(path)?, input::name_of(path));
        ensure!(!text.trim().is_empty(), "{file} is empty; did its run fail?");
        for json in serde_json::Deserializer::from_str(&text).into_iter() {
            let json = json.with_context(|| format!("{file} is not the JSON of a shard"))?;
            parts.push(Part::read(&file, json).with_context(|| file.clone())?);
        }
    }
    check_complete(&parts)?;
    let format = if args.json { Format::Json } else { Format::Tables };
    match parts[0].json["command"].as_str() {
        Some(BenchContest::NAME) => {
            let chart = ChartFile::prepare(args.svg.as_deref(), format)?;
            report::publish_bench(&join(&parts)?, format, chart)
        }
        Some(DuelContest::NAME) => {
            ensure!(args.svg.is_none(), "--svg draws a bench, and these are shards of a duel");
            report::publish_duel(&join(&parts)?, format)
        }
        _ => bail!("{} is not a shard of a bench or a duel", parts[0].file),
    }
}

/// One shard's output.
struct Part {
    file: String,
    json: Value,
    data: ShardData,
    setup: Setup,
}

impl Part {
    fn read(file: &str, json: Value) -> anyhow::Result<Self> {
        let data =
            json.get("shard").context("it is not a shard, which a run with --shard prints")?;
        let version = &json["version"];
        ensure!(version == VERSION, "it was written by version {version}, and this is {VERSION}");
        let data = ShardData::deserialize(data).context("its `shard` key is damaged")?;
        let setup = Setup::from_json(&json, data.total_games).context("its setup is damaged")?;
        Ok(Self { file: file.into(), json, data, setup })
    }

    /// What all the shards of a run have in common.
    fn identity(&self) -> Value {
        let mut identity = self.setup.to_json();
        identity["command"] = self.json["command"].clone();
        identity["games"] = self.data.total_games.into();
        identity["shard count"] = self.data.shard.count.into();
        identity["timeout"] = self.setup.timeout.into();
        identity["placer"] = self.json["placer"].clone();
        identity
    }

    /// Checks that the shard is whole, and that its results are those of its tally.
    fn verify<C: Contest>(&self) -> anyhow::Result<Results<C>> {
        let (shard, mut contest) = (self.data.shard, C::new(&self.setup));
        contest.absorb(&self.data.tally)?;
        let games = contest.schedule().games_in(shard.rounds(contest.schedule())?);
        let (played, due) = (contest.games(), games.end - games.start);
        ensure!(played == due, "shard {shard} has {played} of its {due} games; run it again");
        // Timings may be stripped, as they are the one thing that differs between runs.
        let timing = Timing::deserialize(&self.json["timing"]).unwrap_or_default();
        let results = Results {
            setup: self.setup.clone(),
            contest,
            timing,
            shard: Some(shard),
            interrupted: false,
        };
        let differing = first_difference(&results.to_json(), &self.json, "timing");
        differing.map_or(Ok(results), |key| {
            bail!("its `{key}` and its tally disagree, so it is damaged")
        })
    }
}

/// Checks that the parts are of one run, and hold each of its shards once.
fn check_complete(parts: &[Part]) -> anyhow::Result<()> {
    let (model, count) = (parts[0].identity(), parts[0].data.shard.count);
    let mut files = BTreeMap::new();
    for part in parts {
        let (file, identity) = (&part.file, part.identity());
        if let Some(key) = first_difference(&model, &identity, "") {
            let (first, expected, found) = (&parts[0].file, &model[&key], &identity[&key]);
            bail!("mismatched shards: `{key}` is {expected} in {first}, but {found} in {file}");
        }
        if let Some(earlier) = files.insert(part.data.shard.number, file) {
            bail!("shard {} is repeated: it is in {earlier} and in {file}", part.data.shard);
        }
    }
    let mut missing = (1..=count).filter(|number| !files.contains_key(number));
    let listed: Vec<_> = missing.by_ref().take(20).map(|number| number.to_string()).collect();
    let (plural, more) =
        (if listed.len() == 1 { "" } else { "s" }, missing.next().map_or("", |_| ", ..."));
    ensure!(listed.is_empty(), "missing shard{plural} {}{more} of {count}", listed.join(", "));
    Ok(())
}

fn join<C: Contest>(parts: &[Part]) -> anyhow::Result<Results<C>> {
    let setup = parts[0].setup.clone();
    let (mut contest, mut timing) = (C::new(&setup), Timing::default());
    for part in parts {
        timing.merge(&part.verify::<C>().with_context(|| part.file.clone())?.timing);
        contest.absorb(&part.data.tally)?;
    }
    Ok(Results { setup, contest, timing, shard: None, interrupted: false })
}

/// The first key of `expected`, `ignored` aside, that has another value in `found`.
fn first_difference(expected: &Value, found: &Value, ignored: &str) -> Option<String> {
    let mut entries = expected.as_object()?.iter().filter(|(key, _)| *key != ignored);
    entries.find(|(key, value)| !is_same(value, &found[key])).map(|(key, _)| key.clone())
}

/// Equality that survives other JSON tools, which may write 44.0 as 44 or drop a last digit.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() => a
            .as_f64()
            .zip(b.as_f64())
            .is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * a.abs().max(1.0)),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(_), Value::Object(_)) => first_difference(one, other, "").is_none(),
        _ => one == other,
    }
}
