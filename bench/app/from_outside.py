"""Measures the real program from outside: its start beside GNOME Chess's, its rest, and a long history.

Usage: from_outside.py PARLOR [start|rest|history]
"""

import mmap
import os
import re
import sqlite3
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE_SECONDS = 30
STARTS = 7
SETTLE_SECONDS = 5
REST_SECONDS = 5
RECORDS_BENCH = Path(__file__).resolve().parents[2] / "build/release/bench/bin/records_bench"

# Each screen, and the keys that reach it from the one before.
TOUR = [
    ("launcher", ""),
    ("WordMonger's menu", "Return"),
    ("WordMonger's board, its clock running", "Return Tab Return"),
    ("chess menu", "Escape Tab Return Escape Tab Return Return"),
    ("chess board", "Return Return Return Up Up Return"),
]


def run(*command: str) -> str:
    return subprocess.run(
        command, check=True, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    ).stdout


@contextmanager
def running(*command: str) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"waited in vain for {what}")
        time.sleep(0.002)


def processor_seconds(pid: int) -> float:
    return (
        sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def peak_mebibytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


class Screen:
    """Xvfb's pixels, which it keeps in an XWD file."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", content)
        self.pixels = memoryview(content)[header[0] + 12 * header[19] :].cast("I")

    def shows_a_picture(self) -> bool:
        """A blank window and the pointer have only a few colours."""
        return len(set(self.pixels[::499])) > 8

    def sample(self) -> list[int]:
        return list(self.pixels[::499])


def measure_start(parlor: str, screen: Screen, scratch: Path) -> None:
    programs = {
        "Parlor": [parlor, "--data-dir", str(scratch / "start")],
        "Parlor on emulated OpenGL": [
            "env",
            "QT_QUICK_BACKEND=rhi",
            parlor,
            "--data-dir",
            str(scratch / "start"),
        ],
        "GNOME Chess": ["/usr/games/gnome-chess"],
    }
    samples: dict[str, list[tuple[float, float, float]]] = {name: [] for name in programs}
    for _ in range(1 + STARTS):
        for name, command in programs.items():
            wait_for(lambda: not screen.shows_a_picture(), "an empty screen")
            began = time.monotonic()
            with running(*command) as process:
                wait_for(screen.shows_a_picture, f"the window of {name}")
                seconds, work = time.monotonic() - began, processor_seconds(process.pid)
                time.sleep(0.7)
                samples[name].append((seconds, work, peak_mebibytes(process.pid)))
    print(
        f"Start to a painted window, median of {STARTS} after one that fills the caches "
        "(aim: within GNOME Chess's)"
    )
    for name, starts in samples.items():
        seconds, work, memory = (statistics.median(column) for column in zip(*starts[1:], strict=True))
        print(f"  {name:40}{seconds:5.2f} s, {work:.2f} s of processor, peak {memory:.0f} MiB")


def measure_rest(parlor: str, scratch: Path) -> None:
    print(f"At rest for {REST_SECONDS} s, 1280x720, with music playing (aim: at most 2% of a core)")
    with running(parlor, "--data-dir", str(scratch / "rest"), "--seed", "1") as process:
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Parlor", "windowfocus", "--sync")
        for name, keys in TOUR:
            for key in keys.split():
                time.sleep(1)
                run("xdotool", "key", key)
            time.sleep(SETTLE_SECONDS)
            if not run("pactl", "list", "short", "sink-inputs"):
                sys.exit("no sound is playing")
            before = processor_seconds(process.pid)
            time.sleep(REST_SECONDS)
            print(f"  {name:40}{(processor_seconds(process.pid) - before) / REST_SECONDS:6.1%}")
            if folder := os.environ.get("PARLOR_SCREENSHOTS"):
                Path(folder, f"{name}.xwd").write_bytes((scratch / "Xvfb_screen0").read_bytes())
        print(f"  {'peak memory after all of these':40}{peak_mebibytes(process.pid):4.0f} MiB")
    saves = dict(sqlite3.connect(scratch / "rest/parlor.db").execute("SELECT collection, value FROM entries"))
    if "wordmonger.autosaves" not in saves or "e2e4" not in saves.get("chess.autosaves", ""):
        sys.exit("the keys did not reach both boards, so these figures are of other screens")


def measure_history(parlor: str, screen: Screen, scratch: Path) -> None:
    print(f"Records with 50,000 results, 1280x720, median of {STARTS} (aims: 0.2 s and 150 MB)")
    run(str(RECORDS_BENCH), "make", str(scratch / "history"))
    samples = []
    for _ in range(STARTS):
        with running(parlor, "--data-dir", str(scratch / "history"), "--game", "chess") as process:
            run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Parlor", "windowfocus", "--sync")
            run("xdotool", "sleep", "0.5", "key", "--delay", "200", "Tab", "Tab", "Tab")
            samples.append((seconds_to_open(screen), settled_peak_megabytes(process.pid)))
    seconds, memory = (statistics.median(column) for column in zip(*samples, strict=True))
    print(f"  {'from the key to the page moving':40}{seconds:5.2f} s, peak {memory:.0f} MB")


def seconds_to_open(screen: Screen) -> float:
    """Presses Enter, and waits until a tenth of the screen has changed."""
    before = screen.sample()
    began = time.monotonic()
    run("xdotool", "key", "--delay", "0", "Return")
    wait_for(lambda: sum(map(int.__ne__, before, screen.sample())) > len(before) / 10, "another page")
    return time.monotonic() - began


def settled_peak_megabytes(pid: int) -> float:
    time.sleep(1.5)
    return peak_mebibytes(pid) * 2**20 / 1e6


def main(parlor: str, only: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # Neither program gets the user's files, buses or sound server.
        path = os.environ["PATH"]
        pictures = os.environ.get("PARLOR_SCREENSHOTS", "")
        os.environ.clear()
        os.environ.update(
            PATH=path,
            PARLOR_SCREENSHOTS=pictures,
            HOME=folder,
            XDG_RUNTIME_DIR=folder,
            LC_ALL="C.UTF-8",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            DBUS_SYSTEM_BUS_ADDRESS="disabled:",
            GSETTINGS_BACKEND="memory",
            GTK_A11Y="none",
            PULSE_SERVER=f"unix:{folder}/sound",
        )
        with (
            running(
                "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24", "-fbdir", folder
            ) as display,
            running(
                "pulseaudio",
                "-n",
                "--exit-idle-time=-1",
                "--realtime=no",
                "--high-priority=no",
                "--load=module-null-sink rate=48000 norewinds=1",
                f"--load=module-native-protocol-unix socket={folder}/sound",
            ),
        ):
            assert display.stdout is not None
            os.environ["DISPLAY"] = f":{int(display.stdout.readline())}"
            wait_for((scratch / "sound").exists, "the sound server")
            screen = Screen(scratch / "Xvfb_screen0")
            if only in ("", "start"):
                measure_start(parlor, screen, scratch)
            if only in ("", "rest"):
                measure_rest(parlor, scratch)
            if only in ("", "history"):
                measure_history(parlor, screen, scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
