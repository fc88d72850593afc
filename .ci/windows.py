"""Plays the Windows build under Wine. `.ci/platforms` builds it and sets Wine up.

Usage: python3 .ci/windows.py LINUX_PROGRAM WINDOWS_PROGRAM
"""

import os
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

LINUX = [os.path.abspath(sys.argv[1])]
WINDOWS = ["wine", os.path.abspath(sys.argv[2])]

# Seconds. Only a hung game takes this long.
PATIENCE = 120
WRITERS = 6
ROUNDS = 10

SEEDED = ["--rules=classic", "--opponent=expert", "--seed=7"]
SMALL = ["--rules=board=5x5 fleet=3,2", "--opponent=easy", "--name=Ada"]
START = ["r", "start"]
EVERY_CELL = [f"{row}{column}" for row in "ABCDEFGHIJ" for column in range(1, 11)]


def typed(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


class Windows(unittest.TestCase):
    maxDiff = 4000

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.folder / "data"

    def start(self, command: list[str]) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            command,
            cwd=self.folder,
            # A relative path means the same to both builds.
            env=os.environ | {"BATTLESHIP_DATA_DIR": self.data.name},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.addCleanup(process.kill)
        return process

    def finish(self, process: subprocess.Popen[bytes], lines: list[str]) -> str:
        output = process.communicate(typed(lines), timeout=PATIENCE)[0].decode()
        self.assertEqual(process.returncode, 0, output)
        return output

    def play(self, command: list[str], lines: list[str]) -> str:
        return self.finish(self.start(command), lines)

    def play_at_once(self, commands: list[list[str]], lines: list[str]) -> None:
        """Types to them all together, once each is up: Wine starts them far apart."""
        all_up = Barrier(len(commands), timeout=PATIENCE)

        def play_one(process: subprocess.Popen[bytes]) -> str:
            assert process.stdout
            os.read(process.stdout.fileno(), 1)
            all_up.wait()
            return self.finish(process, lines)

        processes = [self.start(command) for command in commands]
        with ThreadPoolExecutor(len(processes)) as threads:
            list(threads.map(play_one, processes))

    def read(self, name: str) -> str:
        return (self.folder / name).read_bytes().decode()

    def test_a_seeded_game_is_the_same_as_on_linux(self) -> None:
        lines = [*START, *EVERY_CELL[:30], "?", *EVERY_CELL[30:], "review"]
        on_linux = self.play([*LINUX, *SEEDED], lines)
        self.assertIn("Worst shots", on_linux, "the game must end and be reviewed")
        self.assertEqual(self.play([*WINDOWS, *SEEDED], lines), on_linux)

    def test_a_resumed_game_goes_on_as_an_unbroken_one_on_linux(self) -> None:
        first, second = EVERY_CELL[:5], EVERY_CELL[5:10]
        self.play([*LINUX, *SEEDED], [*START, *first, *second, "save linux.txt"])
        self.play([*WINDOWS, *SEEDED], [*START, *first, "save"])
        self.play([*WINDOWS, r"--resume=data\game-7.txt"], [*second, "save"])
        self.assertIn(f"\n{second[-1]} ", self.read("linux.txt"))
        self.assertEqual(self.read("data/game-7.txt"), self.read("linux.txt"))

    def test_a_profile_counts_every_game_that_ends_at_once(self) -> None:
        lose_and_rematch = [*START, "resign", "p"]
        self.play_at_once([[*WINDOWS, *SMALL]] * WRITERS, lose_and_rematch * ROUNDS)
        profile = self.read("data/player-ada.txt")
        self.assertIn(f"easy won 0 lost {WRITERS * ROUNDS}\n", profile)

    def test_games_saved_at_once_each_keep_one_file(self) -> None:
        # With one seed, they all ask for the same file name.
        widths = range(10, 10 + WRITERS)
        commands = [[*WINDOWS, "--seed=7", f"--rules=board={it}x10"] for it in widths]
        cells = EVERY_CELL[:ROUNDS]
        lines = [*START, *(line for cell in cells for line in (cell, "save"))]
        self.play_at_once(commands, lines)

        saves = [file.read_text() for file in self.data.glob("game-*")]
        self.assertEqual(len(saves), WRITERS)
        for width in widths:
            (save,) = (it for it in saves if f"board={width}x10" in it)
            self.assertIn(f"\n{cells[-1]} ", save)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
