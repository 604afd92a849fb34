#!/usr/bin/env python3
"""Measures ecsnake, nsnake and worm on a pseudo-terminal. Linux only.

Usage: terminal_cost.py PATH/TO/ecsnake      (the others: apt install nsnake bsdgames)
"""

import contextlib
import os
import pty
import re
import select
import signal
import statistics
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

MOVES = 8
# Output that follows other output this closely belongs to the same move.
GAP = 0.05


@dataclass
class Setup:
    columns: int = 80
    rows: int = 24
    settings: str = ""
    env: dict[str, str] = field(default_factory=dict)


@contextlib.contextmanager
def running(command: list[str], setup: Setup) -> Iterator[tuple[int, int]]:
    with tempfile.TemporaryDirectory() as home:
        config = Path(home, ".config", "ecsnake")
        config.mkdir(parents=True)
        (config / "settings.toml").write_text(setup.settings)
        env = {"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8", **setup.env}
        pid, terminal = pty.fork()
        if pid == 0:
            termios.tcsetwinsize(0, (setup.rows, setup.columns))
            os.write(1, b"\0")
            os.execve(command[0], command, env)
        os.read(terminal, 1)
        try:
            yield pid, terminal
        finally:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            os.close(terminal)


def burst(terminal: int, patience: float) -> bytes:
    """The next run of output, or nothing if none comes in time."""
    data = b""
    while select.select([terminal], [], [], GAP if data else patience)[0]:
        data += os.read(terminal, 1 << 16)
    return data


def total(name: str, text: str) -> int:
    return sum(map(int, re.findall(rf"^{name}:\s+(\d+)", text, re.M)))


def counters(pid: int) -> tuple[int, int]:
    """Write calls and wake-ups so far, over all threads."""
    status = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/status"))
    io = Path(f"/proc/{pid}/io").read_text()
    return total("syscw", io), total("voluntary_ctxt_switches", status)


def moving(name: str, command: list[str], keys: str, setup: Setup) -> None:
    with running(command, setup) as (pid, terminal):
        for key in keys:
            burst(terminal, 2)
            os.write(terminal, key.encode())
        burst(terminal, 2)
        burst(terminal, 2)
        before = counters(pid)
        size = sum(len(burst(terminal, 2)) for _ in range(MOVES))
        writes, wakeups = (
            after - earlier for after, earlier in zip(counters(pid), before, strict=True)
        )
        resident = total("VmRSS", Path(f"/proc/{pid}/status").read_text())
    figures = " | ".join(f"{count / MOVES:.1f}" for count in (size, writes, wakeups))
    print(f"| {name} | {figures} | {resident * 1024 / 1e6:.1f} |")


def first_frame(command: list[str], text: bytes) -> float:
    with running(command, Setup()) as (_, terminal):
        began, data = time.perf_counter(), b""
        while text not in data:
            data += os.read(terminal, 1 << 16)
        return 1000 * (time.perf_counter() - began)


def main(ecsnake: str) -> None:
    play = [ecsnake, "play", "--seed", "1"]
    print("| Game | Bytes a move | Writes a move | Wake-ups a move | Resident MB |")
    moving("ecsnake", play, "d", Setup())
    moving("ecsnake, classic", play, "d", Setup(settings="theme = 'classic'"))
    moving("ecsnake, plain ASCII", [*play, "--ascii"], "d", Setup(env={"NO_COLOR": "1"}))
    moving("ecsnake, 160x45", play, "d", Setup(160, 45))
    moving("ecsnake, 210x63", play, "d", Setup(210, 63))
    moving("nsnake", ["/usr/games/nsnake"], "\rd", Setup())
    moving("worm", ["/usr/games/worm"], "l", Setup())
    for name, command, text in (("menu", [ecsnake], b"Quit"), ("round", play, b"direction")):
        median = statistics.median(first_frame(command, text) for _ in range(51))
        print(f"First frame of the {name}: {median:.1f} ms from exec, median of 51")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
