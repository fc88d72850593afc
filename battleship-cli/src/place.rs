//! `battleship place`

use std::io::{self, BufWriter, Write};

use battleship_core::{Dice, Preset};

use crate::shared::options::{RulesOption, SeedOption};
use crate::shared::placer::PlacerOption;

/// Print fleet layouts, one a line
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship place --rules russian --count 3 --seed 7")]
pub struct Args {
    #[command(flatten)]
    placer: PlacerOption,

    /// How many layouts
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.rules.resolve(Preset::Standard)?;
    let mut dice = Dice::new(args.seed.resolve_and_show());
    let mut placer = args.placer.resolve(&rules)?.placer_from(0);
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..args.count {
        let layout = placer.place(&rules, &mut dice)?;
        writeln!(out, "{layout}")?;
    }
    Ok(out.flush()?)
}
