//! The seats that `join` has taken, so that it can take them again.
//!
//! A game's ID has a file, with a seat for each server. A token goes only to the server that gave it,
//! unless the player says that the server has moved.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::client::{self, Link};
use crate::shared::folder::{self, Folder, write_whole};
use crate::shared::input::read_file;

const FOLDER: &str = "seats";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    seats: Vec<Seat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    server: String,
    /// What the request to join is sent with, each time, until a token has come.
    pub name: String,
    pub key: String,
    pub token: Option<String>,
    /// The ID of the latest game that is known, as a server need not keep those before it.
    pub latest: String,
}

/// Whether the seat of `link` has been asked for.
pub fn is_claimed(link: &Link) -> anyhow::Result<bool> {
    let Some(data) = folder::for_user() else { return Ok(false) };
    let seats = read(&data.join(FOLDER).join(file_name(link)))?;
    Ok(seats.iter().any(|seat| seat.server == link.base))
}

/// The seat of `link`. If there is none yet, one is stored under `name`, with a new key.
pub fn claim(link: &Link, name: &str) -> anyhow::Result<Seat> {
    let new = Seat {
        server: link.base.clone(),
        name: name.into(),
        key: client::new_key()?,
        token: None,
        latest: link.game.clone(),
    };
    update(link, |seats| {
        if let Some(seat) = seats.iter().find(|seat| seat.server == link.base) {
            return seat.clone();
        }
        seats.push(new.clone());
        new
    })
}

/// Gives the server of `link` the seat that was taken in the same game under another address.
pub fn bring_over(link: &Link) -> anyhow::Result<()> {
    update(link, |seats| {
        let held = seats.iter().find(|seat| seat.token.is_some());
        let held = held.context("--moved: this data folder has no seat in that game")?;
        let moved = Seat { server: link.base.clone(), ..held.clone() };
        seats.retain(|seat| seat.server != link.base);
        seats.push(moved);
        Ok(())
    })?
}

/// Changes the seat of `link`, if it is still stored.
pub fn amend(link: &Link, change: impl FnOnce(&mut Seat)) -> anyhow::Result<()> {
    update(link, |seats| {
        if let Some(seat) = seats.iter_mut().find(|seat| seat.server == link.base) {
            change(seat);
        }
    })
}

/// Reads and writes under the folder's lock, so that two terminals lose nothing.
fn update<T>(link: &Link, change: impl FnOnce(&mut Vec<Seat>) -> T) -> anyhow::Result<T> {
    let data = Folder::new(folder::for_user());
    let locked = data.lock()?;
    let path = locked.subfolder(FOLDER)?.join(file_name(link));
    let before = read(&path)?;
    let mut seats = before.clone();
    let result = change(&mut seats);
    if seats != before {
        let json = serde_json::to_string_pretty(&File { format: FORMAT, seats })?;
        write_whole(&path, &(json + "\n"))?;
    }
    Ok(result)
}

fn file_name(link: &Link) -> String {
    format!("game-{}.json", link.game)
}

fn read(path: &Path) -> anyhow::Result<Vec<Seat>> {
    #[derive(Deserialize)]
    struct Heading {
        format: u32,
    }

    let Ok(file) = fs::metadata(path) else { return Ok(Vec::new()) };
    let name = path.display();
    let damaged = || format!("the seat in {name} is damaged, and is left as it is");
    ensure!(file.is_file(), "{name} is not a regular file");
    let text = read_file(path)?;
    let Heading { format } = serde_json::from_str(&text).with_context(damaged)?;
    ensure!(format == FORMAT, "the seat in {name} has format {format}, and needs a newer version");
    let File { seats, .. } = serde_json::from_str(&text).with_context(damaged)?;
    ensure!(seats.iter().all(|seat| client::is_game_id(&seat.latest)), damaged());
    Ok(seats)
}
