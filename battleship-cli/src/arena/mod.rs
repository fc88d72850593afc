//! `bench`, `duel`, `bot` and `merge`.

mod args;
mod bench;
mod contest;
mod duel;
mod entrant;
mod ledger;
mod merge;
pub mod outside;
mod record;
mod report;
mod runner;
mod serve;
mod setup;
mod shard;
mod workers;

#[derive(clap::Subcommand)]
pub enum Command {
    Bench(bench::Args),
    Duel(duel::Args),
    Bot(serve::Args),
    Merge(merge::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Bench(args) => bench::run(args),
        Command::Duel(args) => duel::run(args),
        Command::Bot(args) => serve::run(args),
        Command::Merge(args) => merge::run(args),
    }
}
