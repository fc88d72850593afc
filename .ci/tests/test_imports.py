import tempfile
import unittest
from pathlib import Path

from imports import Crate, core_faults, expand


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
