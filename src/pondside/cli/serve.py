"""`pondside serve`: the games in the browser."""

import logging
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from dataclasses import fields
from ipaddress import ip_address
from typing import Annotated, Final

import typer

from pondside.cli.arguments import DataDir, data_folder, mistakes
from pondside.core.errors import not_one_of, shown
from pondside.core.words import listed
from pondside.games import GAMES
from pondside.protocol.settings import KEEP_DAYS, Limits, Settings

FIREWALLS: Final = {
    "win32": 'Allow Python in "Allow an app through Windows Firewall", and mark the Wi-Fi as private.',
    "darwin": "Allow Python in System Settings, under Network, Firewall, Options.",
}


def serve(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="0 is any.  [default: the first free from 8765]")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let others on your network join.")] = False,
    host: Annotated[str | None, typer.Option(metavar="H", help="Listen here.  [default: 127.0.0.1]")] = None,
    public_url: Annotated[str | None, typer.Option(metavar="U", help="The address that invitations use.")] = None,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")] = False,
    keep_days: Annotated[
        int, typer.Option(min=0, max=36500, metavar="N", help="Remove a table unused for this long; 0 is never.")
    ] = KEEP_DAYS,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="K=N", help=f"Change a limit: {', '.join(field.name for field in fields(Limits))}."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:Class", help="Offer your own bot, or NAME=master@FILE, in the lobby. May be repeated."
        ),
    ] = None,
) -> None:
    """Play in the browser, with friends and bots."""
    # The web libraries take longer to load than the other commands take to start.
    from pondside.server import network
    from pondside.server.app import create_app
    from pondside.server.data_folder import DataFolder
    from pondside.server.runner import run
    from pondside.server.workers.own_bots import own_bots

    with mistakes():
        if lan and host:
            raise ValueError("give --lan or --host, not both")
        limits = _limits(limit or [])
        public_url = None if public_url is None else network.checked_public_url(public_url)
        bots = own_bots(bot or [])
    folder = DataFolder(data_folder(data_dir))
    with mistakes(f"can't use the folder {folder.path}"):
        running_at = folder.claim()
    if running_at:
        print(f"Pondside is already running at {running_at} with the games in {folder.path}")
        print("To start it with other flags, stop that one first. For a second server, give another --data-dir.")
        if not no_browser:
            webbrowser.open(running_at)
        return
    context.call_on_close(folder.release)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    with mistakes(f"can't listen on {host}{'' if port is None else f', port {port}'}"):
        listener = context.with_resource(network.listen(host, port))
    bound, number = listener.getsockname()[:2]
    everywhere = bound in network.EVERYWHERE
    own_url = network.url(("::1" if ":" in bound else "127.0.0.1") if everywhere else host, number)
    reachable = network.lan_hosts(bound) if everywhere else []
    if not everywhere and not ip_address(bound).is_loopback:
        reachable = [host]
    lan_urls = [network.url(address, number) for address in reachable]
    with mistakes(f"can't open {folder.database}"):
        store = folder.open_store()
    with mistakes():
        app = create_app(store, Settings(public_url, lan_urls[0] if lan_urls else None, keep_days, limits), bots)

    def announce() -> None:
        folder.publish(own_url)
        print(f"Pondside is at {own_url}\nGames are kept in {folder.database}")
        for own in bots:
            print(f"The lobby offers {own.level.name} for {_games_of(own.level.players)}.")
        if public_url:
            _invite(public_url)
        elif lan_urls:
            _invite(lan_urls[0])
            print(lan_advice(lan_urls[1:], number))
        else:
            print("No network was found." if everywhere else "Only this computer can join. For others, add --lan.")
        print("Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    run(app, listener, announce)


def _limits(given: list[str]) -> Limits:
    known, values = [field.name for field in fields(Limits)], {}
    for text in given:
        name, _, value = (part.strip() for part in text.partition("="))
        if name not in known:
            raise ValueError(not_one_of("limit", name, known))
        if not (value.isdecimal() and 0 < int(value) < 10**9):
            raise ValueError(f"the limit {name} must be a positive whole number, not {shown(value)}")
        values[name] = int(value)
    return Limits(**values)


def _games_of(players: Mapping[str, Sequence[int]]) -> str:
    titles = []
    for name, counts in players.items():
        about = GAMES[name].about
        is_any = len(counts) == about["max_players"] - about["min_players"] + 1
        titles.append(about["title"] + ("" if is_any else f" ({' or '.join(map(str, counts))} players)"))
    return listed(titles)


def _invite(url: str) -> None:
    import segno

    print(f"Friends can join at {url}")
    segno.make(url, micro=False).terminal(compact=(sys.stdout.encoding or "").lower() == "utf-8", border=2)


def lan_advice(other_urls: list[str], port: int) -> str:
    how = FIREWALLS.get(sys.platform, f"With ufw, run: sudo ufw allow {port}/tcp")
    lines = [
        "If a phone can't open it:",
        "- Put the phone on the same Wi-Fi as this computer. A guest network may keep devices apart.",
        f"- Let port {port} through this computer's firewall. {how}",
    ]
    if other_urls:
        lines.append(f"- Try {' or '.join(other_urls)}. To use one in invitations, give it as --public-url.")
    return "\n".join(lines)
