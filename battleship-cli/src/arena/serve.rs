//! `battleship bot`: the bot's side of the protocol, for a built-in player.

use std::io::{self, Write};

use anyhow::{Context, bail, ensure};
use battleship_core::strategy::{Bot, Debrief};
use battleship_core::{Cell, Excerpt, Layout, Report, Rules, View};

use crate::shared::input::{TypedLines, split_word};
use crate::shared::options::outside_command;
use crate::shared::outside::GREETING;

/// Serve a built-in player over the bot protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship duel hunt 'cmd:battleship bot density+edges'
  printf 'battleship 1\\nmatch 7 classic\\ngame\\nplace\\nshoot\\n' | battleship bot density")]
pub struct Args {
    /// SHOOTER, SHOOTER+PLACER or a level (see `battleship list`), but not a spy
    player: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let name: String = args.player.split_whitespace().collect();
    ensure!(
        outside_command(&name).is_none(),
        "`bot` serves built-in players; run an outside bot itself"
    );
    let bot: Bot = args.player.parse()?;
    ensure!(!bot.peeks(), "`{name}` peeks at the opponent's fleet, which the protocol never shows");

    let mut server = Server { name, bot, rules: None, views: None };
    let mut lines = TypedLines::default();
    let mut out = io::stdout().lock();
    for number in 1_u64.. {
        let Some(line) = lines.next_line()? else { break };
        let (word, rest) = split_word(&line);
        let word = word.to_ascii_lowercase();
        if word == "quit" {
            break;
        }
        let reply = server.handle(&word, rest).with_context(|| format!("line {number}"))?;
        if let Some(reply) = reply {
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
    }
    Ok(())
}

struct Server {
    name: String,
    bot: Bot,
    rules: Option<Rules>,
    views: Option<Views>,
}

struct Views {
    own: View,
    incoming: View,
    /// The cells of a volley that are yet to be asked for, with the next one last.
    volley: Vec<Cell>,
}

impl Server {
    /// Acts on a line, and returns the reply if it calls for one.
    fn handle(&mut self, word: &str, rest: &str) -> anyhow::Result<Option<String>> {
        match word {
            "battleship" => {
                let version = Excerpt::from(rest);
                let is_known = split_word(rest).0 == split_word(GREETING).1;
                ensure!(
                    is_known,
                    "protocol version {version} is unknown; this bot speaks `{GREETING}`"
                );
                return Ok(Some(format!("ready {}", self.name)));
            }
            "match" => self.begin_match(rest)?,
            "game" => {
                let rules = self.rules.clone().context("`game` came before any `match`")?;
                self.views = Some(Views {
                    own: View::new(rules.clone()),
                    incoming: View::new(rules),
                    volley: Vec::new(),
                });
                self.bot.new_game();
            }
            "place" | "volley" | "shoot" | "result" | "incoming" | "end" => {
                return self.play(word, rest);
            }
            _ => {}
        }
        Ok(None)
    }

    fn begin_match(&mut self, text: &str) -> anyhow::Result<()> {
        let (seed, rules) = split_word(text);
        let Ok(seed) = seed.parse() else {
            bail!("{} is not a seed; write `match SEED RULES`", Excerpt::from(seed));
        };
        self.rules = Some(Rules::classic().with(rules)?);
        self.views = None;
        self.bot.new_match(seed);
        Ok(())
    }

    fn play(&mut self, word: &str, rest: &str) -> anyhow::Result<Option<String>> {
        let Some(Views { own, incoming, volley }) = &mut self.views else {
            bail!("`{word}` came outside a game; send `match SEED RULES` and `game` first");
        };
        match word {
            "place" => return Ok(Some(self.bot.place(own.rules())?.to_string())),
            "volley" => {
                let Ok(count @ 1..) = rest.parse() else {
                    bail!("`volley` is followed by a number of cells, not {}", Excerpt::from(rest));
                };
                let untried = own.untried().len();
                ensure!(
                    count <= untried,
                    "a volley of {count} is more than the {untried} cells left"
                );
                *volley = self.bot.volley(own, count);
                volley.reverse();
            }
            "shoot" => {
                let cell = volley.pop().or_else(|| self.bot.shoot(own));
                let cell = cell.context("there is nothing left to shoot at")?;
                return Ok(Some(cell.to_string()));
            }
            "result" => own.push(Report::parse(own.rules(), rest)?)?,
            "incoming" => incoming.push(Report::parse(incoming.rules(), rest)?)?,
            // The only word left is `end`.
            _ => {
                let (won, layout) = read_ending(own.rules(), rest)?;
                self.bot.game_over(&Debrief::new(won, own, incoming, layout.as_ref()));
                self.views = None;
            }
        }
        Ok(None)
    }
}

/// Reads what follows `end`: whether the bot won, and the opponent's fleet if it had one.
fn read_ending(rules: &Rules, text: &str) -> anyhow::Result<(bool, Option<Layout>)> {
    let (result, layout) = split_word(text);
    let won = match result.to_ascii_lowercase().as_str() {
        "win" => true,
        "loss" => false,
        _ => bail!("`end` is followed by `win` or `loss`, not {}", Excerpt::from(result)),
    };
    let layout = if layout.is_empty() { None } else { Some(Layout::parse(rules, layout)?) };
    Ok((won, layout))
}
