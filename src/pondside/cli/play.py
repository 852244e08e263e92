"""`pondside play`: one person against bots, in the terminal."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final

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
from pondside.cli.prompt import ask
from pondside.cli.screen import Screen
from pondside.core.bot import Bot
from pondside.core.chance import SeededChance
from pondside.core.events import Event
from pondside.core.match import Match
from pondside.core.notation import CHANCE
from pondside.core.words import Voice, counted
from pondside.names import cleaned, comparable

PERSON: Final = 0


def play(
    game: GameName,
    players: Annotated[int | None, typer.Option(metavar="N", help="2 to 6, you included.  [default: 2]")] = None,
    bots: Annotated[
        str,
        typer.Option(metavar="A,B", help=f"Your opponents, or one for all: {BOT_NAMES}."),
    ] = "normal",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats a game's deals and bots.")] = None,
    option: Options = None,
    cards: Cards = None,
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Your name in the record.")] = "Player",
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the record here.")] = None,
    data_dir: DataDir = None,
    ascii_only: Ascii = False,
) -> None:
    """Play against bots in the terminal."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    with mistakes():
        levels = bot_names(bots)
        loaded = load_game(game, len(levels) + 1 if players is None else players, option, cards)
        opponents = loaded.players - 1
        if len(levels) not in (1, opponents):
            raise ValueError(
                f"{loaded.players} players need {counted(opponents, 'bot')}, but --bots names {len(levels)}"
            )
        seats = {s: make_bot(levels[(s - 1) % len(levels)], loaded, f"{seed}/bot {s}") for s in range(1, opponents + 1)}
        match = Match(
            loaded, [cleaned(name), *[bot for bot in NAMES if comparable(bot) != comparable(name)][:opponents]]
        )
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    path = record or data_folder(data_dir) / "records" / f"{loaded.name}-{stamp}.json"
    if path.is_file():
        check_output(path)
    _save(match, path)  # a path that can't be written is better found now than after the game
    screen = Screen(ascii_only)
    try:
        _run(screen, match, seats, SeededChance(seed), path)
    except KeyboardInterrupt:
        screen.draw([[], [("You leave the game unfinished.", "")]])
    except EOFError:
        screen.say("You leave the game unfinished.")
    finally:
        _save(match, path)
        print(f"The record is in {path}")


def _save(match: Match, path: Path) -> None:
    with mistakes(f"can't save the record to {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(match.record().to_json(), encoding="utf-8")


def _run(screen: Screen, match: Match, bots: dict[int, Bot], chance: SeededChance, path: Path) -> None:
    game, state, voice = match.game, match.state, Voice(match.names, PERSON)
    while due := state.to_act():
        actor = due[-1]  # the person chooses last, and so isn't asked again after a bot's public spend
        if actor == CHANCE:
            action = chance.pick(state)
        elif actor != PERSON:
            with mistakes(f"{match.names[actor]}'s bot failed"):
                action = checked_choice(bots[actor], state.perspective(actor))
        elif len(legal := state.legal_actions(PERSON)) == 1:
            action = legal[0]
        else:
            _save(match, path)  # so that a closed window loses nothing
            screen.draw([[], *game.picture(state.view(PERSON), voice), []])
            action = ask(screen, state, PERSON)
        log: list[Event] = []
        match.apply(actor, action, log)
        screen.tell(game, (event.seen_by(PERSON) for event in log), voice)
    screen.result(match)
