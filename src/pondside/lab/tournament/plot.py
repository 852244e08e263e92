"""A tournament's ratings drawn: in a line of text, or with the cross-table as an SVG picture."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from pondside.core.words import counted
from pondside.lab.axes import Axis
from pondside.lab.tournament.standings import Standings


def heading(title: str, standings: Standings) -> str:
    games, deals = counted(standings["games"], "game"), counted(standings["deals"], "deal")
    return f"{title} for {standings['players']}: {games} on {deals}, seed {standings['seed']}"


def whiskers(standings: Standings, width: int) -> list[str]:
    """For each bot its interval as dashes, and its rating as an o."""
    least, most = min(bot["low"] for bot in standings["bots"]), max(bot["high"] for bot in standings["bots"])
    lines = []
    for bot in standings["bots"]:
        figures = bot["low"], bot["rating"], bot["high"]
        low, rating, high = (round((width - 1) * (figure - least) / (most - least or 1)) for figure in figures)
        lines.append((" " * low + "-" * (rating - low) + "o" + "-" * (high - rating)).ljust(width))
    return lines


def svg(title: str, standings: Standings) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["whole"] = lambda value: str(round(value)).replace("-", "\N{MINUS SIGN}")
    bots = standings["bots"]
    axis = Axis(figure for bot in bots for figure in (bot["low"], bot["high"]))
    return templates.get_template("plot.svg").render(heading=heading(title, standings), bots=bots, axis=axis)
