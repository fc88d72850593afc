//! `bench`, `duel`, `check`, `bot` and `merge`.

mod args;
mod bench;
mod check;
mod checkpoint;
mod collector;
mod duel;
mod inputs;
mod merge;
mod names;
mod players;
mod records;
mod report;
mod resume;
mod roster;
mod rows;
mod runner;
mod serve;
mod shard_text;
mod signals;
mod spool;
mod workers;

#[derive(clap::Subcommand)]
pub enum Command {
    Bench(bench::Args),
    Duel(duel::Args),
    Check(check::Args),
    Bot(serve::Args),
    Merge(merge::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Bench(args) => bench::run(args),
        Command::Duel(args) => duel::run(args),
        Command::Check(args) => check::run(args),
        Command::Bot(args) => serve::run(args),
        Command::Merge(args) => merge::run(args),
    }
}
