"""Installs packages from conda-forge into a folder, on a machine that has no conda.

Usage: python .ci/conda.py FOLDER PACKAGE...
"""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def create(folder: str, packages: list[str]) -> None:
    machine = VirtualPackage.detect()
    records = await solve(["conda-forge"], packages, virtual_packages=machine)
    await install(records, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(create(sys.argv[1], sys.argv[2:]))
    # Rattler's threads are still running, and can crash the interpreter as it shuts down.
    os._exit(0)
