"""`pondside site`: the games as a static site, which plays on the visitor's own device."""

from pathlib import Path
from typing import Annotated

import typer

from pondside.cli.arguments import mistakes


def site(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to write it. An earlier site there is replaced.")
    ],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help='A Pondside server, to be offered as "Play with friends".')
    ] = None,
) -> None:
    """Write a static site that also plays offline."""
    from pondside.device.static_site import write_site
    from pondside.server.network import checked_public_url

    with mistakes():
        server = None if server is None else checked_public_url(server, "--server")
    with mistakes(f"can't write the site to {folder}"):
        files = write_site(folder, server)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB in all, to {folder}.")
    print("Put the folder on any file host. Offline play and the home screen need an https address.")
    print(f'To try it on this computer: python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')
