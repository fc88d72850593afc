#[derive(clap::Subcommand)]
pub enum Command {
    Bench,
}

pub fn run(_command: &Command) -> anyhow::Result<()> {
    anyhow::bail!("the arena is not built yet")
}
