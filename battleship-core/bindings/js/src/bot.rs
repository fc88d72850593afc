use battleship_core::{Player, Record};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::json::{Result, read, read_rules, write};

#[wasm_bindgen]
pub struct Bot(battleship_core::Bot);

#[wasm_bindgen]
impl Bot {
    pub fn named(name: &str, seed: u64, memory: Option<String>) -> Result<Self> {
        let mut bot: battleship_core::Bot = name.parse()?;
        bot.new_match(seed);
        if let Some(memory) = memory {
            bot.recall(&memory.parse()?);
        }
        bot.new_game();
        Ok(Self(bot))
    }

    pub fn peeks(&self) -> bool {
        self.0.peeks()
    }

    pub fn memory(&self) -> Option<String> {
        self.0.memory().map(ToString::to_string)
    }

    pub fn new_game(&mut self) {
        self.0.new_game();
    }

    pub fn place(&mut self, rules: &str) -> Result<String> {
        write(&self.0.place(&read_rules(rules)?)?)
    }

    pub fn shoot(&mut self, view: &str) -> Result<String> {
        self.check_fair()?;
        let cell = self.0.shoot(&read(view)?);
        Ok(cell.ok_or_else(|| JsError::new("no cell is left to fire at"))?.to_string())
    }

    pub fn volley(&mut self, view: &str, count: usize) -> Result<String> {
        self.check_fair()?;
        let view: battleship_core::View = read(view)?;
        write(&self.0.volley(&view, count.min(view.untried().len())))
    }

    pub fn choose(&mut self, game: &Game) -> Result<String> {
        let cells = game.0.turn().map(|player| self.0.choose_volley(&game.0, player));
        write(&cells.unwrap_or_default())
    }

    pub fn learn(&mut self, record: &str, player: &str) -> Result<()> {
        let (record, player): (Record, Player) = (record.parse()?, read(player)?);
        if record.game().winner().is_none() {
            return Err(JsError::new("a bot learns only from a game that is over"));
        }
        self.0.review(record.game(), player);
        Ok(())
    }

    fn check_fair(&self) -> Result<()> {
        if self.0.peeks() {
            return Err(JsError::new("a spy needs the whole game: call choose(game)"));
        }
        Ok(())
    }
}
