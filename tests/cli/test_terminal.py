"""Play in a real terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pondside

COLUMNS = 60


def shown_until(screen, words, nudge=lambda: None):
    """`nudge` is called at first, and again after each silence."""
    shown, deadline = b"", time.monotonic() + 60
    nudge()
    while words not in shown:
        assert time.monotonic() < deadline, shown.decode()
        if select.select([screen], [], [], 3)[0]:
            shown += os.read(screen, 4096)
        else:
            nudge()
    return shown.decode()


@contextmanager
def playing(folder, *arguments):
    screen, terminal = pty.openpty()
    settings = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    settings |= {"TERM": "xterm-256color", "COLUMNS": str(COLUMNS)}
    command = [sys.executable, "-m", "pondside", "play", *arguments, "--record", "game.json"]
    pipes = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(command, cwd=folder, env=settings, **pipes) as process:
        try:
            yield process, screen
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)


def test_a_terminal_gets_colour_and_whole_words_and_ctrl_c_leaves_cleanly(tmp_path):
    with playing(tmp_path, "top_frog", "--seed", "1") as (process, screen):
        table = shown_until(screen, b"Your move")
        # Python overlooks a signal that comes just as it begins to read, so Ctrl-C may need a second press.
        shown_until(screen, b"unfinished", lambda: process.send_signal(signal.SIGINT))
        assert process.wait(60) == 0
    plain = re.sub(r"\x1b\[[\d;]*m", "", table)
    assert (plain != table, max(map(len, plain.splitlines())) <= COLUMNS) == (True, True)
    assert "+5 if the stack on it has at least" in " ".join(plain.split())
    assert not pondside.restore(pondside.Record.from_json((tmp_path / "game.json").read_bytes())).state.is_over()


def test_two_people_never_see_each_others_cards_and_a_forced_move_is_asked_for(tmp_path):
    arguments = ("king_toad", "--seed", "4", "--name", "Ann", "--name", "Ben")
    with playing(tmp_path, *arguments) as (process, screen):
        shown = shown_until(screen, b"Ann, press Enter")
        for typed, then in (
            ("", "Your move, Ann"),
            ("k3", "Ben, press Enter"),
            ("", "Your move, Ben"),
            ("q", "record"),
        ):
            os.write(screen, f"{typed}\n".encode())
            shown += shown_until(screen, then.encode())
        assert process.wait(60) == 0
    _, for_ann, anns, for_ben, bens, _ = re.sub(r"\x1b\[[\d;]*m", "", shown).split("\x1b[2J")
    assert ("You are dealt 1 2 2 3 4 K." in anns, "only move" in bens, "1 2 2 3 4 K" in bens) == (True, True, False)
    assert ("dealt" in for_ann + for_ben, "Ann plays a King Toad" in for_ben) == (False, True)
    assert shown.index("\x1b[?1049h") < shown.index("dealt") < shown.index("\x1b[?1049l") < shown.index("unfinished")
