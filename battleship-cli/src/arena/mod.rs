//! `bench`, `duel`, `bot` and `merge`.

mod args;
mod batch;
mod bench;
mod collector;
mod contest;
mod duel;
mod merge;
mod record;
mod report;
mod results;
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
