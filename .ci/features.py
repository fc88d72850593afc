"""Prints Cargo's options for each mix of a package's features, a line for each.

Usage: python3 .ci/features.py PACKAGE...
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import combinations


def mixes(features: dict[str, list[str]]) -> Iterator[tuple[str, ...]]:
    """Each different build, given what each feature turns on."""
    names = features.keys() - {"default"}
    for size in range(len(names) + 1):
        for mix in combinations(sorted(names), size):
            turned_on = {other for name in mix for other in features[name]} & names
            # A mix that turns on further features is the same build as a larger one.
            if turned_on <= set(mix):
                yield mix


def main(packages: list[str]) -> None:
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    workspace = json.loads(subprocess.check_output(command))
    features = {it["name"]: it["features"] for it in workspace["packages"]}
    for package in packages:
        for mix in mixes(features[package]):
            print(f"-p {package} --no-default-features --features={','.join(mix)}")


if __name__ == "__main__":
    main(sys.argv[1:])
