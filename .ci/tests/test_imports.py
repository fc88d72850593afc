import tempfile
import unittest
from pathlib import Path

from imports import Crate, cli_faults, core_faults, expand


def faults(check, files):
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code)
        return sorted(set(check(Crate(Path(folder)))))


def core(files):
    clean = {
        "lib.rs": "pub use session::Session;",
        "game/mod.rs": "pub use view::View;",
        "game/view.rs": "",
        "session/mod.rs": "",
    }
    return faults(core_faults, clean | files)


class Reading(unittest.TestCase):
    def test_nested_trees(self):
        paths = expand("a::{b::{self, c as d}, e::{f::{g}},\n h::*,\n}")
        self.assertEqual(
            [("::".join(path), name) for path, name in paths],
            [("a::b", "b"), ("a::b::c", "d"), ("a::e::f::g", "g"), ("a::h::*", "*")],
        )

    def test_a_missing_crate_does_not_pass(self):
        with self.assertRaises(FileNotFoundError):
            faults(core_faults, {})

    def test_what_is_no_import_is_left_aside(self):
        for name, code in [
            ("game/view.rs", "/// See [`crate::session::Session`]."),
            ("game/view.rs", 'const A: &str = "use crate::session;";'),
            ("game/view.rs", 'const A: &str = r#"" crate::session "#;'),
            ("game/view.rs", "#[cfg(test)]\nmod tests {\n    use crate::session;\n}"),
            ("game/mod.rs", "macro_rules! m {\n    () => { super::f() };\n}"),
            ("game/tests.rs", "use crate::session;"),
        ]:
            with self.subTest(code):
                self.assertEqual(core({name: code}), [])


class Core(unittest.TestCase):
    def test_a_layer_may_import_itself_and_a_lower_one(self):
        code = "use crate::{game::View, session::Session};"
        self.assertEqual(core({"arena.rs": code}), [])

    def test_a_higher_layer_is_found_however_it_is_named(self):
        for code in [
            "use crate::session::Session;",
            "pub use crate::session::Session;",
            "use crate::{game::{self}, session::{Move, Session}};",
            "use super::super::session as other;",
            "fn f() {\n    use crate::session::Session;\n}",
            'fn f<\'a>() { g(\'"\', "//", crate::session::h(), ""); }',
            "#[cfg(test)]\nmod tests {\n}\nuse crate::session;",
        ]:
            with self.subTest(code):
                self.assertEqual(
                    core({"game/view.rs": code}),
                    ["game::view imports session, from a higher layer"],
                )

    def test_an_unlisted_module(self):
        (fault,) = core({"network.rs": ""})
        self.assertIn("network needs a place", fault)

    def test_a_circle_of_folders(self):
        (fault,) = core(
            {
                "arena.rs": "use crate::session::Session;",
                "session/moves.rs": "use crate::arena::Contest;",
            }
        )
        self.assertIn("a circle", fault)

    def test_a_circle_of_files_through_a_re_export(self):
        (fault,) = core(
            {
                "game/view.rs": "use super::shot::Shot;",
                "game/shot.rs": "use crate::game::View;",
            }
        )
        self.assertIn("a circle", fault)

    def test_what_would_hide_an_import_is_refused(self):
        for code, wanted in [
            ("use crate::Session;", "through the crate's root"),
            ("use crate::{game::View, start};", "through the crate's root"),
            ("use crate::game::*;", "list the names"),
            ("mod inner {\n    use super::A;\n}", "in an inline module"),
        ]:
            with self.subTest(code):
                (fault,) = core({"session/moves.rs": code})
                self.assertIn(wanted, fault)


def cli(files):
    clean = {
        "main.rs": "use play::line::Args;",
        "shared/mod.rs": "",
        "shared/input.rs": "",
        "play/mod.rs": "",
        "play/line.rs": "",
        "review/mod.rs": "pub use text::lines;",
        "review/text.rs": "use battleship_core::Game;",
        "odds/mod.rs": "",
    }
    return faults(cli_faults, clean | files)


class Cli(unittest.TestCase):
    def test_what_play_may_do(self):
        for code in [
            "use crate::shared::input::read;",
            "use crate::review::lines;",
            "use crate::review;\nfn f() { review::lines(); }",
            "fn f() { g(Screen::Game, record.game()); }",
        ]:
            with self.subTest(code):
                self.assertEqual(cli({"play/line.rs": code}), [])

    def test_play_may_not_reach_inside_review(self):
        for code in [
            "use crate::review::text::lines;",
            "use crate::{review::{self, text::lines}, shared::input};",
            "use crate::review;\nfn f() { review::text::lines(); }",
            "use crate::review as other;\nuse other::text;",
        ]:
            with self.subTest(code):
                self.assertEqual(
                    cli({"play/line.rs": code}),
                    ["play::line imports review::text, from inside another job"],
                )

    def test_no_other_import_of_a_job(self):
        for name, job in [
            ("shared/input.rs", "odds"),
            ("play/line.rs", "odds"),
            ("review/text.rs", "play"),
            ("list.rs", "review"),
        ]:
            with self.subTest(name):
                (fault,) = cli({name: f"use crate::{job}::run;"})
                self.assertIn(f"imports the job {job}", fault)

    def test_an_unlisted_module(self):
        (fault,) = cli({"notes.rs": ""})
        self.assertIn("notes needs a place", fault)

    def test_play_may_not_hold_the_game(self):
        for code, wanted in [
            ("use battleship_core::{Cell, Game as G};", "names the type Game"),
            ("fn f(game: &battleship_core::Game) {}", "names the type Game"),
            ("fn f() { self.session\n    .game(); }", "takes the game"),
        ]:
            with self.subTest(code):
                (fault,) = cli({"play/line.rs": code})
                self.assertIn(wanted, fault)
