"""Fails if Rust code imports against the layers of docs/architecture.md, or in a circle.

It reads the text of the files, as rustfmt lays it out, and leaves tests aside.
Usage: python3 .ci/imports.py
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# A path such as `crate::game::Game`, split at each `::`.
Names = tuple[str, ...]
# A file, by its path from the crate's root.
Module = tuple[str, ...]
ROOT: Module = ()

# From the lowest up. A module may use its own layer and those below it.
CORE_LAYERS = [
    {"text", "dice"},
    {"vocabulary", "bitboard"},
    {"game", "record", "placement"},
    {"strategy", "review", "analysis", "clues"},
    {"session", "arena", "tuning"},
    {"serial", "testing"},
]

CLI_JOBS = {"play", "odds", "review", "arena", "online", "list", "place"}
# The first may use what the second's mod.rs exports.
CLI_JOB_IMPORTS = {("play", "review"), ("online", "play")}

COMMENT_OR_LITERAL = re.compile(
    r"""
    //[^\n]* | /\*.*?\*/
    | \bb?r(\#*)".*?"\1     # a raw string
    | "(?:\\.|[^"\\])*"
    | '(?:\\.|[^'\\])'      # a character, as it may be a quotation mark
    """,
    re.VERBOSE | re.DOTALL,
)
TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{$.*?^\}", re.MULTILINE | re.DOTALL)
INLINE_MODULE = re.compile(r"\bmod \w+ \{$.*?^\}", re.MULTILINE | re.DOTALL)
MACRO = re.compile(r"^macro_rules! .*?^\}", re.MULTILINE | re.DOTALL)
USE = re.compile(r"\b(pub(?:\([^)]*\))? )?use ([^;]+);")
INLINE_PATH = re.compile(r"(?<!\(in )\b\w+(?:::\w+)+")


@dataclass(frozen=True)
class Use:
    path: Names
    name: str
    is_public: bool


def expand(tree: str) -> Iterator[tuple[Names, str]]:
    """Each path in a tree such as `a::{b as c, d::{self, e}}`, and the name it is given."""
    prefixes: list[Names] = [()]
    for text, mark in re.findall(r"([^{},]*)([{},])", tree + ","):
        written, _, alias = text.partition(" as ")
        path = (*prefixes[-1], *re.findall(r"\w+|\*", written))
        if mark == "{":
            prefixes.append(path)
        elif written.strip():
            if path[-1] == "self":
                path = path[:-1]
            yield path, alias.strip() or path[-1]
        if mark == "}":
            prefixes.pop()


def show(module: Module) -> str:
    return "::".join(module)


class Crate:
    def __init__(self, folder: Path) -> None:
        self.code: dict[Module, str] = {}
        for file in sorted(folder.rglob("*.rs")):
            parts = file.relative_to(folder).with_suffix("").parts
            if "tests" in parts:
                continue
            is_folder = parts[-1] == "mod" or parts in (("lib",), ("main",))
            module = parts[:-1] if is_folder else parts
            code = COMMENT_OR_LITERAL.sub("", file.read_text(encoding="utf-8"))
            # In a macro, `super` depends on the caller.
            code = MACRO.sub(lambda macro: macro[0].replace("super::", ""), code)
            self.code[module] = TESTS.sub("", code)
        if ROOT not in self.code:
            raise FileNotFoundError(f"{folder} has no lib.rs or main.rs")
        # The root is over everything, so no rule limits what it imports.
        self.modules = [module for module in self.code if module != ROOT]

    def uses(self, module: Module) -> Iterator[Use]:
        for visibility, tree in USE.findall(self.code[module]):
            for path, name in expand(tree):
                yield Use(path, name, is_public=bool(visibility))

    def paths(self, module: Module, *, with_exports: bool = True) -> Iterator[Names]:
        """Every path in a file. After `use a::b`, the path `b::c` is given as `a::b::c`."""
        uses = list(self.uses(module))
        imported = {use.name: use.path for use in uses if not use.is_public}
        inline = INLINE_PATH.findall(USE.sub("", self.code[module]))
        written = [use.path for use in uses if with_exports or not use.is_public]
        written += [tuple(path.split("::")) for path in inline]
        for first, *rest in written:
            yield (*imported.get(first, (first,)), *rest)

    def follow(self, module: Module, path: Names) -> tuple[Module, Names] | None:
        """The last file that `path` names, and the rest of it; None for another crate's."""
        if path[0] == "crate":
            module, path = ROOT, path[1:]
        elif path[0] not in ("self", "super") and (*module, path[0]) not in self.code:
            return None
        for index, name in enumerate(path):
            if name == "super":
                module = module[:-1]
            elif (*module, name) in self.code:
                module = (*module, name)
            elif name != "self":
                return module, path[index:]
        return module, ()

    def owner(self, module: Module, path: Names) -> Module | None:
        """The file that defines what `path` names, through any re-exports."""
        found = self.follow(module, path)
        if found is None:
            return None
        file, rest = found
        for use in self.uses(file):
            if use.is_public and rest[:1] == (use.name,):
                return self.owner(file, use.path)
        return file

    def crossings(self) -> list[tuple[Module, Module]]:
        """Each file, with each file that it names in another top-level module."""
        pairs = set()
        for module in self.modules:
            for path in self.paths(module):
                target, _ = self.follow(module, path) or (module, ())
                if target != ROOT and target[0] != module[0]:
                    pairs.add((module, target))
        return sorted(pairs)


def hidden_imports(crate: Crate) -> Iterator[str]:
    """Ways of importing that would get past the other checks."""
    for module in crate.modules:
        if any("super::" in it for it in INLINE_MODULE.findall(crate.code[module])):
            yield f"{show(module)} has `super` in an inline module; start from `crate`"
        for path in crate.paths(module):
            target, _ = crate.follow(module, path) or (module, ())
            if target == ROOT:
                yield f"{show(module)} imports through the crate's root"
            elif path[-1] == "*" and target[0] != module[0]:
                yield f"{show(module)} imports {show(path)}; list the names"


def circles(crate: Crate) -> Iterator[str]:
    folders: dict[Module, set[Module]] = {}
    for module, target in crate.crossings():
        folders.setdefault(module[:1], set()).add(target[:1])

    files: dict[Module, set[Module]] = {}
    for module in crate.modules:
        paths = crate.paths(module, with_exports=False)
        owners = (crate.owner(module, path) for path in paths)
        files[module] = {owner for owner in owners if owner and owner != module}

    for graph in (folders, files):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            yield "a circle: " + " <- ".join(map(show, error.args[1]))


def unlisted(crate: Crate, listed: set[str]) -> Iterator[str]:
    for name in {module[0] for module in crate.modules} - listed:
        yield f"{name} needs a place in .ci/imports.py and docs/architecture.md"


def core_faults(crate: Crate) -> Iterator[str]:
    height = {name: index for index, layer in enumerate(CORE_LAYERS) for name in layer}
    yield from hidden_imports(crate)
    yield from circles(crate)
    yield from unlisted(crate, set(height))
    for module, target in crate.crossings():
        if height.get(target[0], 0) > height.get(module[0], len(CORE_LAYERS)):
            yield f"{show(module)} imports {show(target)}, from a higher layer"


def cli_faults(crate: Crate) -> Iterator[str]:
    yield from hidden_imports(crate)
    yield from circles(crate)
    yield from unlisted(crate, CLI_JOBS | {"shared"})
    yield from imports_of_jobs(crate)
    yield from games_in_play(crate)


def imports_of_jobs(crate: Crate) -> Iterator[str]:
    for module, target in crate.crossings():
        if target[0] not in CLI_JOBS:
            continue
        if (module[0], target[0]) not in CLI_JOB_IMPORTS:
            yield f"{show(module)} imports the job {target[0]}"
        elif len(target) > 1:
            yield f"{show(module)} imports {show(target)}, from inside another job"


def games_in_play(crate: Crate) -> Iterator[str]:
    """Play draws from one seat's state, so that it can't show a hidden fleet."""
    for module in crate.modules:
        if module[0] != "play":
            continue
        if any(
            it[0] == "battleship_core" and "Game" in it for it in crate.paths(module)
        ):
            yield f"{show(module)} names the type Game"
        # Types are not known here, so a session is known by its name.
        if re.search(r"session(\(\))?\s*\.game\(|Session::game\b", crate.code[module]):
            yield f"{show(module)} takes the game from a session"


def main() -> None:
    checkout = Path(__file__).resolve().parent.parent
    checks = {"battleship-core": core_faults, "battleship-cli": cli_faults}
    found = {
        f"{package}: {fault}"
        for package, faults in checks.items()
        for fault in faults(Crate(checkout / package / "src"))
    }
    sys.exit("\n".join(sorted(found)) or None)


if __name__ == "__main__":
    main()
