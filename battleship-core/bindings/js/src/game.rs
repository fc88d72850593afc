use std::collections::BTreeMap;

use battleship_core::session::{Chart, noted_name};
use battleship_core::{
    ByPlayer, Cell, Coin, Ending, Layout, NamedReport, Perspective, Phase, Player, Position,
    Record, Rules, ShipId, Shot, View,
};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, read_rules, write};

#[wasm_bindgen]
pub struct Game(pub(crate) battleship_core::Game);

#[derive(Serialize)]
pub struct ShotForm {
    player: Player,
    #[serde(flatten)]
    report: NamedReport,
}

impl ShotForm {
    pub fn new(shot: Shot, rules: &Rules) -> Self {
        Self { player: shot.player(), report: shot.report().named(rules) }
    }
}

/// What both players may know of how a game stands.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    phase: Phase,
    turn: Option<Player>,
    shots_left: Option<usize>,
    volley_size: usize,
    scores: ByPlayer<Option<i32>>,
    winner: Option<Player>,
    ending: Option<Ending>,
}

impl Standing {
    fn of(game: &battleship_core::Game) -> Self {
        Self {
            phase: game.phase(),
            turn: game.turn(),
            shots_left: game.shots_left(),
            volley_size: game.volley_size(),
            scores: ByPlayer::from_fn(|player| game.score(player)),
            winner: game.winner(),
            ending: game.ending(),
        }
    }
}

pub fn ship_named(rules: &Rules, name: &str) -> Result<ShipId> {
    Ok(rules.ship_named(name)?.id())
}

/// A layout as its text or as an array of positions.
pub fn read_layout(rules: &Rules, json: &str) -> Result<Layout> {
    Ok(if json.starts_with('"') {
        Layout::parse(rules, &read::<String>(json)?)?
    } else {
        Layout::new(rules, &read::<Vec<Position>>(json)?)?
    })
}

#[wasm_bindgen]
impl Game {
    pub fn empty(rules: &str, seed: u64) -> Result<Self> {
        Ok(Self(battleship_core::Game::new(read_rules(rules)?, seed)))
    }

    pub fn random(rules: &str, seed: u64) -> Result<Self> {
        Ok(Self(battleship_core::Game::random(read_rules(rules)?, seed)?))
    }

    pub fn parse(record: &str) -> Result<Self> {
        Ok(Self(record.parse::<Record>()?.game_and_forfeit().0))
    }

    pub fn from_json(json: &str) -> Result<Self> {
        read(json).map(Self)
    }

    pub fn from_view(view: &str, guess: &str) -> Result<Self> {
        let view: View = read(view)?;
        let guess = read_layout(view.rules(), guess)?;
        Ok(Self(battleship_core::Game::from_view(&view, &guess)?))
    }

    pub fn from_perspective(seen: &str, guess: &str) -> Result<Self> {
        let seen: Perspective = read(seen)?;
        let guess = read_layout(seen.view().rules(), guess)?;
        Ok(Self(battleship_core::Game::from_perspective(&seen, &guess)?))
    }

    pub fn record(&self) -> String {
        self.0.to_string()
    }

    pub fn json(&self) -> Result<String> {
        write(&self.0)
    }

    pub fn rules(&self) -> Result<String> {
        write(self.0.rules())
    }

    pub fn standing(&self) -> Result<String> {
        write(&Standing::of(&self.0))
    }

    pub fn history(&self) -> Result<String> {
        let shots = self.0.history().map(|shot| ShotForm::new(shot, self.0.rules()));
        write(&shots.collect::<Vec<_>>())
    }

    pub fn legal_shots(&self) -> Result<String> {
        write(&self.0.legal_shots())
    }

    pub fn view(&self, player: &str) -> Result<String> {
        write(self.0.view(read(player)?))
    }

    pub fn perspective(&self, player: &str) -> Result<String> {
        write(&self.0.perspective(read(player)?))
    }

    pub fn spectator(&self) -> Result<String> {
        write(&self.0.spectator())
    }

    pub fn layout(&self, owner: &str) -> Result<String> {
        write(&self.0.layout(read(owner)?))
    }

    pub fn chart(&self, owner: &str, is_open: bool) -> Result<String> {
        let owner: Player = read(owner)?;
        if is_open {
            write(&Chart::open(&self.0, owner))
        } else {
            write(&Chart::covered(&self.0, owner))
        }
    }

    pub fn place(&mut self, player: &str, ship: &str, position: &str) -> Result<()> {
        let ship = ship_named(self.0.rules(), ship)?;
        Ok(self.0.place(read(player)?, ship, read(position)?)?)
    }

    pub fn remove(&mut self, player: &str, ship: &str) -> Result<()> {
        let ship = ship_named(self.0.rules(), ship)?;
        self.0.remove(read(player)?, ship)?;
        Ok(())
    }

    pub fn place_fleet(&mut self, player: &str, layout: &str) -> Result<()> {
        let layout = read_layout(self.0.rules(), layout)?;
        Ok(self.0.place_fleet(read(player)?, &layout)?)
    }

    pub fn place_randomly(&mut self, player: &str) -> Result<()> {
        Ok(self.0.place_randomly(read(player)?)?)
    }

    pub fn start(&mut self, call: &str) -> Result<String> {
        write(&match read::<Option<Coin>>(call)? {
            Some(call) => self.0.start_calling(call)?,
            None => self.0.start().map(|()| None)?,
        })
    }

    pub fn fire(&mut self, player: &str, cell: &str) -> Result<String> {
        let report = self.0.fire(read(player)?, read(cell)?)?;
        write(&report.named(self.0.rules()))
    }

    pub fn fire_volley(&mut self, player: &str, cells: &str) -> Result<String> {
        let reports = self.0.fire_volley(read(player)?, &read::<Vec<Cell>>(cells)?)?;
        write(&reports.iter().map(|it| it.named(self.0.rules())).collect::<Vec<_>>())
    }

    pub fn undo(&mut self) -> Result<String> {
        write(&self.0.undo().map(|shot| ShotForm::new(shot, self.0.rules())))
    }

    pub fn resign(&mut self, player: &str) -> Result<()> {
        Ok(self.0.resign(read(player)?)?)
    }

    pub fn forfeit(&mut self, player: &str) -> Result<()> {
        Ok(self.0.forfeit(read(player)?)?)
    }

    pub fn reopen(&mut self) -> Result<String> {
        write(&self.0.reopen())
    }
}

#[wasm_bindgen]
pub fn record_notes(record: &str) -> Result<String> {
    let record: Record = record.parse()?;
    write(&json!({
        "names": ByPlayer::from_fn(|player| noted_name(&record, player)),
        "notes": record.notes().collect::<BTreeMap<_, _>>(),
    }))
}
