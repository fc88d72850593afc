//! `battleship_core._native`: the core's types for Python. Doc comments become docstrings, and
//! `python/battleship_core/_native.pyi` has the signatures.

mod analysis;
mod arena;
mod arguments;
mod bot;
mod env;
mod errors;
mod game;
mod layout;
mod listing;
mod locks;
mod observation;
mod own_player;
mod protocols;
mod record;
mod rules;
mod snapshots;
mod task;
mod values;
mod view;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use battleship_core::arena::Contest;
    use battleship_core::{Level, PlacerKind, Preset, ShooterKind, Spy};
    use pyo3::prelude::*;
    use pyo3::types::IntoPyDict;

    #[pymodule_export]
    use crate::{
        analysis::{PyAnalysis, analyze, positions, review, sample_layouts},
        arena::{bench, duel},
        bot::PyBot,
        env::{Batch, Single},
        game::PyGame,
        layout::PyLayout,
        listing::Listing,
        record::PyRecord,
        rules::PyRules,
        snapshots::{PyPerspective, PySpectator},
        view::PyView,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        macro_rules! add_catalogs {
            ($($name:literal: $kind:ty),+) => {$(
                let entries = <$kind>::ALL.iter().map(|it| (it.name(), it.description()));
                module.add($name, entries.into_py_dict(module.py())?)?;
            )+};
        }
        add_catalogs!(
            "PRESETS": Preset, "SHOOTERS": ShooterKind, "SPIES": Spy, "PLACERS": PlacerKind,
            "LEVELS": Level
        );
        module.add("DEFAULT_GAMES", Contest::DEFAULT_GAMES)?;
        module.add("DEFAULT_SPRT_GAMES", Contest::DEFAULT_SPRT_GAMES)?;
        module.add("MAX_PLAYERS", Contest::MAX_PLAYERS)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
