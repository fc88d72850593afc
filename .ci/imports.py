"""Fails if Rust files import each other, or the core imports through its crate's root.

Usage: python3 .ci/imports.py SOURCE_FOLDER...
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

USE = re.compile(r"^(pub(?:\(\w+\))? )?use ([^;]+);", re.MULTILINE)
INLINE_PATH = re.compile(r"\b(?:crate|super)(?:::\w+)+")


def expand(tree: str) -> Iterator[Module]:
    """The paths in a `use` tree such as `a::{b, c}`."""
    prefix, _, names = tree.rstrip("}").rpartition("{")
    for name in filter(None, map(str.strip, names.split(","))):
        yield tuple((prefix + name.split(" as ")[0]).removesuffix("::self").split("::"))


class Crate:
    def __init__(self, folder: Path) -> None:
        self.code: dict[Module, str] = {}
        for file in folder.rglob("*.rs"):
            parts = file.relative_to(folder).with_suffix("").parts
            if "tests" not in parts:
                module = parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts
                code = file.read_text(encoding="utf-8").split(
                    "#[cfg(test)]\nmod tests {"
                )[0]
                self.code[module] = re.sub(r"//.*", "", code)

    def uses(self, module: Module, *, public: bool) -> Iterator[Module]:
        for visibility, tree in USE.findall(self.code[module]):
            if bool(visibility) == public:
                yield from expand(tree)

    def owner(self, module: Module, path: Module) -> Module | None:
        """The file that defines what `path` names in `module`, through any re-exports."""
        if path[0] == "crate":
            module, path = (), path[1:]
        elif path[0] not in ("self", "super") and (*module, path[0]) not in self.code:
            return None
        for name in path:
            if name == "super":
                module = module[:-1]
            elif (*module, name) in self.code:
                module = (*module, name)
            elif name != "self":
                exports = (
                    it for it in self.uses(module, public=True) if it[-1] == name
                )
                export = next(exports, None)
                return self.owner(module, export) if export else module
        return module

    def imports(self, module: Module) -> set[Module]:
        inline = INLINE_PATH.findall(USE.sub("", self.code[module]))
        paths = [
            *self.uses(module, public=False),
            *(tuple(it.split("::")) for it in inline),
        ]
        owners = (self.owner(module, path) for path in paths)
        return {owner for owner in owners if owner and owner != module}


def faults(folder: Path) -> Iterator[str]:
    crate = Crate(folder)
    files = {module: crate.imports(module) for module in crate.code}
    layers: dict[Module, set[Module]] = {}
    for module, imports in files.items():
        layers.setdefault(module[:1], set()).update(
            {it[:1] for it in imports} - {module[:1]}
        )
        if re.search(r"\bcrate::(\{[^}]*)?\b[A-Z]", crate.code[module]):
            yield f"{'::'.join(module)} imports through the crate's root"
    for graph in (layers, files):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            yield "a circle: " + " <- ".join(
                "::".join(module) for module in error.args[1]
            )


if __name__ == "__main__":
    found = [
        f"{folder}: {fault}"
        for folder in sys.argv[1:]
        for fault in faults(Path(folder))
    ]
    sys.exit("\n".join(found) or None)
