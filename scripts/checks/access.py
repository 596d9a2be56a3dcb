"""Checks the program's AT-SPI tree and announcements. scripts/check-access gives it a display and a bus."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

PATIENCE_SECONDS = 20
CONTROL_ROLES = {"push button", "check box", "radio button", "slider", "text", "list"}
SQUARE = r"[a-h][1-8], (empty|(white|black) \w+)"
TILE = r"[A-Z], column [1-7], row [1-7].*"

Node = Any  # pyatspi has no type hints.


def run(*command: str) -> str:
    return subprocess.run(
        command, check=True, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    ).stdout


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"waited in vain for {what}")
        time.sleep(0.02)
        while GLib.MainContext.default().iteration(False):
            pass


def showing(node: Node) -> Iterator[Node]:
    for child in node:
        if child is not None:
            if child.getState().contains(pyatspi.STATE_SHOWING):
                yield child
            yield from showing(child)


class Reader:
    """Follows the focus as Orca does, and hears only the changes that Orca would speak."""

    def __init__(self) -> None:
        self.focus: Node = None
        self.heard: list[str] = []
        pyatspi.Registry.registerEventListener(self.on_focus, "object:state-changed:focused")
        pyatspi.Registry.registerEventListener(
            self.on_message, "object:property-change:accessible-description"
        )
        pyatspi.Registry.registerEventListener(self.on_announcement, "object:announcement")

    def on_focus(self, event: Any) -> None:
        if event.detail1:
            self.focus = event.source

    def on_message(self, event: Any) -> None:
        if event.source == self.focus:
            self.on_announcement(event)

    def on_announcement(self, event: Any) -> None:
        print("heard:", event.any_data)
        self.heard.append(str(event.any_data))

    def press(self, keys: str, focus: str = "", hear: str = "") -> None:
        """Presses keys, then waits for the focus to be on that name and for those words to be announced."""
        self.heard.clear()
        run("xdotool", "key", *keys.split())
        if focus:
            wait_for(lambda: self.focus is not None and self.focus.name == focus, f"the focus on '{focus}'")
        if hear:
            wait_for(lambda: any(hear in message for message in self.heard), f"the announcement '{hear}'")
            print(f"ok: announced '{hear}'")

    def check_screen(self, page: str, pattern: str = "", count: int = 0) -> None:
        """Only `page` shows, its controls have names, and `count` different names fit `pattern`."""
        application = self.focus.getApplication()

        def pages() -> list[str]:
            return [
                node.name for node in showing(application) if node.getRoleName() == "panel" and is_page(node)
            ]

        wait_for(lambda: pages() == [page], f"'{page}' to be the only page showing")
        names = [node.name for node in showing(application) if node.getRoleName() in CONTROL_ROLES]
        if not names or "" in names:
            sys.exit(f"a control on '{page}' has no name: {names}")
        fitting = {name for name in names if re.fullmatch(pattern, name)}
        if len(fitting) != count:
            sys.exit(f"'{page}' shows {len(fitting)} names like {pattern}, not {count}: {names}")
        print(
            f"ok: '{page}' shows alone, with {len(names)} named controls"
            + (f", {count} on the board" if count else "")
        )


def is_page(node: Node) -> bool:
    """A page is a named panel with no named panel around it."""
    parent = node.parent
    while parent.getRoleName() != "frame":
        if parent.name:
            return False
        parent = parent.parent
    return bool(node.name)


def check_wordmonger(reader: Reader) -> None:
    reader.press("Return", focus="play", hear="wordmonger")
    reader.check_screen("wordmonger")
    reader.press("Return", hear="swap two tiles")
    reader.check_screen("wordmonger", TILE, 49)
    reader.press("r", focus="N, column 5, row 1", hear="row 1: ")
    reader.press("r", hear="row 1: ")
    reader.press("shift+Left", hear="F, U, N")
    reader.press("space Right Right", hear="F U N")
    reader.press("Return", hear="score ")
    if not any("bomb!" in message and "column 6, row 2" in message for message in reader.heard):
        sys.exit(f"the bomb was not announced with the score: {reader.heard}")
    print("ok: announced the bomb and its place with the score")
    reader.press("Escape", focus="resume", hear="paused")
    reader.press("Tab Return", focus="play")
    reader.press("Escape", focus="wordmonger")


def check_chess(reader: Reader) -> None:
    reader.press("Tab Return", focus="single player")
    reader.check_screen("chess")
    reader.press("Return", focus="play", hear="new game")
    reader.check_screen("new game")
    reader.press("Return", focus="e2, white pawn")
    reader.check_screen("chess", SQUARE, 64)
    reader.press("Return Up Up", focus="e4, empty")
    reader.press("Return", hear="white pawn, e2 to e4")


def main(program: str, data_folder: str) -> None:
    run(
        "dbus-send",
        "--session",
        "--print-reply",
        "--dest=org.a11y.Bus",
        "/org/a11y/bus",
        "org.freedesktop.DBus.Properties.Set",
        "string:org.a11y.Status",
        "string:ScreenReaderEnabled",
        "variant:boolean:true",
    )
    reader = Reader()
    with subprocess.Popen([program, "--data-dir", data_folder, "--seed", "1", "--size", "390x780"]) as parlor:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Parlor").split()[0]
            run("xdotool", "windowfocus", "--sync", window)
            # Qt joins the bus a moment after its window opens, and reports nothing until then.
            desktop = pyatspi.Registry.getDesktop(0)
            wait_for(
                lambda: any(node.name == "about" for node in showing(desktop)), "the launcher on the bus"
            )
            reader.press("Tab Tab", focus="options")
            reader.check_screen("parlor")
            reader.press("Return", focus="full screen", hear="options")
            reader.check_screen("options")
            if reader.focus.getRoleName() != "check box":
                sys.exit(f"a toggle is a {reader.focus.getRoleName()}")
            reader.press("Tab space", focus="reduced motion")
            wait_for(
                lambda: reader.focus.getState().contains(pyatspi.STATE_CHECKED), "the toggle to be checked"
            )
            reader.press("Escape", focus="options")
            reader.press("shift+Tab shift+Tab", focus="wordmonger")
            check_wordmonger(reader)
            check_chess(reader)
        finally:
            parlor.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
