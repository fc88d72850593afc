//! The file that the menu's choices are kept in. They are only a convenience, so one that can't be
//! read or written is passed over without a word.

use super::Storage;
use crate::play::args::Args;
use crate::play::choices::Choices;
use crate::shared::folder::write_whole;
use crate::shared::input::read_file;

const FILE: &str = "menu.json";

impl Storage {
    /// What the menu is to show: the new game that `args` start, which is then remembered, or else
    /// the last one.
    pub fn choices_after(&self, args: &Args) -> Choices {
        let starts_a_game = args.choose_a_game() && args.resume.is_none();
        if starts_a_game && let Ok(choices) = Choices::of_flags(args) {
            let choices = choices.made_safe();
            self.remember(&choices);
            return choices;
        }
        let mut choices = self.stored_choices().unwrap_or_default();
        if let Some(coordinates) = self.coordinates.coordinates {
            choices.coordinates = coordinates;
        }
        choices
    }

    pub fn remember(&self, choices: &Choices) {
        let choices = choices.clone().made_safe();
        if !self.is_interactive || self.stored_choices().unwrap_or_default() == choices {
            return;
        }
        if let Ok(folder) = self.folder.lock()
            && let Ok(json) = serde_json::to_string_pretty(&choices)
        {
            let _ = write_whole(&folder.path.join(FILE), &(json + "\n"));
        }
    }

    fn stored_choices(&self) -> Option<Choices> {
        let path = self.folder.path()?.join(FILE);
        if !path.is_file() {
            return None;
        }
        let choices: Choices = serde_json::from_str(&read_file(&path).ok()?).ok()?;
        Some(choices.made_safe())
    }
}
