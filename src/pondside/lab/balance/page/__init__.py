"""A balance report as one HTML page that needs no other file, and no script."""

from collections.abc import Sequence
from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined

from pondside.core.game import Game
from pondside.core.words import capitalised, counted, listed
from pondside.lab.axes import Axis, columns, histogram_axis
from pondside.lab.balance import effects
from pondside.lab.balance.contrast import SCALES
from pondside.lab.balance.families import members_of, pooled
from pondside.lab.balance.figures import Figures
from pondside.lab.balance.findings import FAIR, averaged, findings


def page(game: Game, figures: Figures, source: str = "", notes: Sequence[str] = ()) -> str:
    """`source` names the card set, and `notes` say what the report lacks. Everything is escaped."""
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        {f.__name__: f for f in (Axis, columns, histogram_axis, averaged, counted, listed, members_of)}
    )
    templates.filters.update(
        capitalised=capitalised,
        percent=lambda value, digits=1: f"{value:.{digits}%}",
        signed=lambda value, digits=1: f"{round(value, digits) + 0:+.{digits}f}".replace("-", "\N{MINUS SIGN}"),
        minus=lambda text: text.replace("-", "\N{MINUS SIGN}"),
        grouped=lambda value: f"{value:,}",
    )
    return templates.get_template("report.html").render(
        title=game.about["title"],
        figures=figures,
        counts=figures.counts,
        findings=findings(figures, game.analysis()),
        rows=pooled(figures.cards, figures.families),
        scales=SCALES,
        analysis=game.analysis(),
        source=source,
        notes=notes,
        fair=FAIR,
        limits=effects,
        version=version("pondside"),
    )
