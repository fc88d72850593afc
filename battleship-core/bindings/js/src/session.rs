use battleship_core::session::{self, Event, NamedMove, Profile, Seat, SeatState, Setup, Stage};
use battleship_core::strategy::Level;
use battleship_core::{Cell, Coin, Fit, Player, Rules};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::analysis::HintForm;
use crate::game::{ShotForm, ship_named};
use crate::json::{Result, read, read_rules, write};

#[wasm_bindgen]
pub struct Session(session::Session);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object of options")]
struct Options {
    opponent: Option<String>,
    hints: Option<bool>,
    profile: Option<String>,
}

impl Options {
    fn setup(self) -> Result<Setup> {
        let mut setup = Setup::new();
        if let Some(name) = self.opponent {
            setup =
                setup.against(if name == "person" { Seat::Person } else { Seat::Computer(name) });
        }
        if let Some(has_hints) = self.hints {
            setup = setup.hints(has_hints);
        }
        if let Some(profile) = self.profile {
            setup = setup.remembering(profile.parse::<Profile>()?.memory().clone());
        }
        Ok(setup)
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EventForm {
    Tossed { coin: Coin },
    Fired { shots: Vec<ShotForm> },
    Conceded { player: Player },
}

impl EventForm {
    pub fn of(event: Event, rules: &Rules) -> Option<Self> {
        let named = |shot| ShotForm::new(shot, rules);
        Some(match event {
            Event::Tossed(coin) => Self::Tossed { coin },
            Event::Fired(shots) => Self::Fired { shots: shots.into_iter().map(named).collect() },
            Event::Conceded(player) => Self::Conceded { player },
            _ => return None,
        })
    }
}

#[wasm_bindgen]
impl Session {
    pub fn begin(rules: &str, options: &str, seed: u64) -> Result<Self> {
        let setup = read::<Options>(options)?.setup()?;
        Ok(Self(session::Session::new(read_rules(rules)?, setup, seed)?))
    }

    pub fn resume(record: &str, options: &str, spare_seed: u64) -> Result<Self> {
        let setup = read::<Options>(options)?.setup()?;
        Ok(Self(session::Session::resume(&record.parse()?, setup, spare_seed)?))
    }

    pub fn state(&self) -> Result<String> {
        write(&self.0.state())
    }

    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn record(&self) -> String {
        self.0.record().to_string()
    }

    pub fn play(&mut self, action: &str) -> Result<String> {
        let event = self.0.play(read::<NamedMove>(action)?.resolve(self.0.rules())?)?;
        self.tell(event)
    }

    pub fn play_computer(&mut self) -> Result<String> {
        let event = self.0.play_computer();
        self.tell(event)
    }

    pub fn hint(&self) -> Result<String> {
        write(&HintForm::of(&self.0.state().hint()?))
    }

    pub fn check_place(&self, ship: &str, position: &str) -> Result<Option<String>> {
        let ship = ship_named(self.0.rules(), ship)?;
        let checked = self.placing()?.check_place(ship, read(position)?);
        Ok(checked.err().map(|refusal| refusal.to_string()))
    }

    pub fn remaining_fit(&self) -> Result<Option<bool>> {
        let fit = self.placing()?.remaining_fit();
        Ok((fit != Fit::GaveUp).then_some(fit == Fit::Yes))
    }

    pub fn wasted_shot(&self, cells: &str) -> Result<String> {
        write(&self.0.state().wasted_shot(&read::<Vec<Cell>>(cells)?))
    }

    pub fn rename(&mut self, player: &str, name: &str) -> Result<()> {
        self.0.rename(read(player)?, name);
        Ok(())
    }

    pub fn rematch(&mut self, profile: Option<String>) -> Result<()> {
        if let Some(profile) = profile {
            self.0.recall(profile.parse::<Profile>()?.memory());
        }
        Ok(self.0.rematch()?)
    }

    pub fn add_to(&self, profile: &str) -> Result<String> {
        let mut profile: Profile = profile.parse()?;
        profile.add(&self.0);
        Ok(profile.to_string())
    }

    fn placing(&self) -> Result<SeatState> {
        match self.0.stage() {
            Stage::Placing(_) => Ok(self.0.state()),
            _ => Err(JsError::new("nobody is placing ships now")),
        }
    }

    fn tell(&self, event: Option<Event>) -> Result<String> {
        write(&event.and_then(|event| EventForm::of(event, self.0.rules())))
    }
}

#[wasm_bindgen]
pub fn new_profile() -> String {
    Profile::new().to_string()
}

#[wasm_bindgen]
pub fn read_profile(profile: &str) -> Result<String> {
    let profile: Profile = profile.parse()?;
    let results = Level::ALL.iter().map(|&level| {
        let (wins, losses) = profile.results(level);
        (level.to_string(), json!({ "wins": wins, "losses": losses }))
    });
    let results: serde_json::Map<_, _> = results.collect();
    write(&json!({ "results": results, "gamesRemembered": profile.memory().len() }))
}

#[wasm_bindgen]
pub fn forget(profile: &str) -> Result<String> {
    let mut profile: Profile = profile.parse()?;
    profile.forget();
    Ok(profile.to_string())
}
