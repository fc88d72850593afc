import doctest
import inspect
import re
from pathlib import Path

import pytest

import battleship_core as bs

PAGE = Path(__file__).parents[4] / "docs" / "python.md"
SNIPPETS = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("index", range(len(SNIPPETS)))
def test_each_snippet_runs_on_its_own(index, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(SNIPPETS[index], {"bs": bs})  # noqa: S102


def test_the_packages_docstring_is_true():
    assert tuple(doctest.testmod(bs)) == (0, 4)


def test_everything_public_has_a_docstring():
    public = [getattr(bs, name) for name in bs.__all__ if not name.isupper()]
    for native in [it for it in public if it.__module__ == "battleship_core"]:
        public += [it for name, it in vars(native).items() if not name.startswith("_")]
    assert [it for it in public if not inspect.getdoc(it)] == []
