"""`pondside play`: people and bots, in the terminal."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from pondside.bots import BOT_NAMES, NAMES, make_bot
from pondside.bots.own import checked_choice
from pondside.cli.arguments import (
    Ascii,
    Cards,
    DataDir,
    GameName,
    Options,
    bot_names,
    check_output,
    data_folder,
    load_game,
    mistakes,
)
from pondside.cli.people import People
from pondside.cli.prompt import Prompt
from pondside.cli.screen import Screen
from pondside.core.bot import Bot
from pondside.core.chance import SeededChance
from pondside.core.events import Event
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.words import counted
from pondside.names import cleaned, comparable


def play(
    game: GameName,
    players: Annotated[int | None, typer.Option(metavar="N", help="2 to 6, you included.  [default: 2]")] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help=f"Your opponents, or one for all: {BOT_NAMES}.  [default: normal]"),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a game's deals and bots.")] = None,
    option: Options = None,
    cards: Cards = None,
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME", help="Your name. Repeat it for each person who shares the keyboard."),
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the record here.")] = None,
    data_dir: DataDir = None,
    ascii_only: Ascii = False,
) -> None:
    """Play in the terminal, against bots or each other."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    with mistakes():
        names = [cleaned(text) for text in name or ["Player"]]
        taken = set(map(comparable, names))
        if len(taken) < len(names):
            raise ValueError("each --name must be different")
        levels = bot_names("normal" if bots is None else bots)
        if players is None:
            players = max(2, len(names) + (0 if bots is None else len(levels)))
        loaded = load_game(game, players, option, cards)
        opponents = loaded.players - len(names)
        if opponents < 0:
            raise ValueError(f"--name is given {len(names)} times, but there are {loaded.players} players")
        if len(levels) not in (1, opponents) or (bots is not None and not opponents):
            raise ValueError(
                f"{loaded.players} players need {counted(opponents, 'bot')}, but --bots names {len(levels)}"
            )
        seats = {
            seat: make_bot(levels[number % len(levels)], loaded, f"{seed}/bot {seat}")
            for number, seat in enumerate(range(len(names), loaded.players))
        }
        match = Match(loaded, [*names, *[bot for bot in NAMES if comparable(bot) not in taken][:opponents]])
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    path = record or data_folder(data_dir) / "records" / f"{loaded.name}-{stamp}.json"
    if path.is_file():
        check_output(path)
    _save(match, path)  # a path that can't be written is better found now than after the game
    screen = Screen(ascii_only)
    people = People(screen, match, len(names))
    try:
        _run(screen, match, people, seats, SeededChance(seed), path)
    except KeyboardInterrupt:
        screen.restore()
        screen.draw([[], [("You leave the game unfinished.", "")]])
    except EOFError:
        screen.restore()
        screen.say("You leave the game unfinished.")
    finally:
        _save(match, path)
        print(f"The record is in {path}")


def _save(match: Match, path: Path) -> None:
    with mistakes(f"can't save the record to {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(match.record().to_json(), encoding="utf-8")


def _bots_move(screen: Screen, match: Match, bot: Bot, seat: int) -> int:
    with mistakes(f"{match.names[seat]}'s bot failed"):
        try:
            return checked_choice(bot, match.state.perspective(seat))
        except ValueError:
            screen.restore()  # or the message would vanish with the alternate screen
            raise


def _run(screen: Screen, match: Match, people: People, bots: dict[int, Bot], chance: SeededChance, path: Path) -> None:
    state = match.state
    while due := state.to_act():
        actor = people.next_of(due)
        if actor == CHANCE:
            action = chance.pick(state)
        elif actor in bots:
            action = _bots_move(screen, match, bots[actor], actor)
        elif len(legal := state.legal_actions(actor)) == 1 and not people.must_be_asked(actor):
            action = legal[0]
        else:
            _save(match, path)  # so that a closed window loses nothing
            people.call(actor)
            words = "Your move: " if len(people.readers) == 1 else f"Your move, {match.names[actor]}: "
            action = Prompt(screen, state, actor, people.readers[actor], words).ask()
        log: list[Event] = []
        match.apply(actor, action, log)
        people.hear(log)
    people.finish()
    screen.result(match)
