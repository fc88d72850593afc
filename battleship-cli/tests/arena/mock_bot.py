"""A bot for `board=3x3 fleet=2` that misbehaves on demand.

    mock_bot.py FAULT LINE [FILE]

It commits FAULT on each line that starts with the word LINE. With FAULT written as
`some-FAULT`, it does so only in matches whose seed is odd.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

FOREVER = 600
CELLS = [f"{row}{column}" for row in "ABC" for column in "123"]


def say(line: str) -> None:
    sys.stdout.buffer.write(line.encode("latin-1") + b"\n")
    sys.stdout.buffer.flush()


def commit(fault: str, reply: str | None) -> str | None:
    """Misbehave, and return what to say in place of `reply`."""
    if fault == "crash":
        sys.exit("out of \x1b[2Jcheese")
    elif fault == "stall":
        time.sleep(FOREVER)
    elif fault == "breed":
        child = subprocess.Popen(["sleep", str(FOREVER)])
        with Path(sys.argv[3]).open("a") as pids:
            pids.write(f"{os.getpid()} {child.pid}\n")
        time.sleep(FOREVER)
    elif fault == "orphan":
        subprocess.Popen(["sleep", str(FOREVER)])
        sys.exit("left a child")
    elif fault == "save":
        time.sleep(0.7)
        Path(sys.argv[3]).write_text("saved")
    elif fault == "unseeded":
        row, column = random.choice("ABC"), random.choice((1, 2))
        return f"{row}{column}-{row}{column + 1}"
    elif fault == "flood":
        sys.stderr.write("x" * 300_000)
    elif fault == "endless":
        while True:
            sys.stdout.write("x" * 1000)
    elif fault == "deaf":
        while True:
            for cell in CELLS:
                say(cell)
    elif fault.startswith("pad:") and reply:
        return reply.ljust(int(fault[4:])) + "\r"
    elif fault.startswith("say:"):
        return fault[4:].replace("~", "\xff")
    return reply


def main() -> None:
    fault, trigger = sys.argv[1:3]
    seed, shots = 0, iter(CELLS)
    for line in sys.stdin:
        word, *rest = line.split()
        if fault == "log":
            with Path(sys.argv[3]).open("a") as log:
                log.write(line)
        if word == "match":
            seed = int(rest[0])
        elif word == "game":
            shots = iter(CELLS)
        replies = {"battleship": "ready mock", "place": "A1-A2"}
        reply = next(shots) if word == "shoot" else replies.get(word)
        if word == trigger and (seed % 2 or not fault.startswith("some-")):
            reply = commit(fault.removeprefix("some-"), reply)
        if reply is not None:
            say(reply)


if __name__ == "__main__":
    main()
