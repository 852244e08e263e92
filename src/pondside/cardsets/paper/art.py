"""The browser's drawings as SVG. docs/art.md describes their files, and a test holds this to the client's reading."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

from pondside.games.top_frog.cards.model import ActionCard
from pondside.games.top_frog.cards.traits import WILD

Sketch = list[list[Any]]
"""A drawing as the files have it."""
Drawing = list[list[Any]]
"""A drawing in SVG's own paths and colours."""
T = TypeVar("T")


class Coat(NamedTuple):
    skin: str
    dark: str
    tint: str
    emblem: str = ""
    pattern: str = ""
    """SVG to lay over the emblem."""


@cache
def _file(name: str) -> dict[str, Any]:
    return dict(json.loads(files("pondside.games.top_frog").joinpath("art", f"{name}.json").read_bytes()))


def paint(name: str) -> str:
    return str(_file("colours")["paints"][name])


def _oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across:g} {across if down is None else down:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0z"


def _sparkle(x: float, y: float, r: float) -> str:
    tips = [(x + r, y), (x, y + r), (x - r, y), (x, y - r)]
    return f"M{x:g} {y - r:g}" + "".join(f"Q{x:g} {y:g} {across:g} {down:g}" for across, down in tips) + "z"


def _spelt(path: str) -> str:
    def shape(found: re.Match[str]) -> str:
        numbers = map(float, found[2].split())
        return _oval(*numbers) if found[1] == "O" else _sparkle(*numbers)

    return re.sub(r"([OK])([-\d. ]+)", shape, path)


def drawn(sketch: Sketch, **more: str) -> Drawing:
    palette = _file("colours")["paints"] | more
    return [[_spelt(path), *(palette.get(entry, entry) for entry in rest)] for path, *rest in sketch]


def svg(drawing: Drawing, transform: str = "", line: float = 2, ends: str = "round") -> str:
    shapes = [zip(("d", "fill", "stroke", "stroke-width"), shape, strict=False) for shape in drawing]
    paths = ["<path" + "".join(f' {name}="{value}"' for name, value in shape) + "/>" for shape in shapes]
    outline = f'stroke="{paint("ink")}" stroke-width="{line}" stroke-linecap="{ends}" stroke-linejoin="round"'
    return f"<g {outline}" + (f' transform="{transform}">' if transform else ">") + "".join(paths) + "</g>"


def _lot(name: str, below: int) -> int:
    """It depends only on the name, so that a user's card always looks the same."""
    return reduce(lambda total, letter: (total * 31 + ord(letter)) % 9973, name, 7) % below


def _pick(name: str, entries: Sequence[T]) -> T:
    return entries[_lot(name, len(entries))]


def _mixed(hue: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(hue[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(own * (1 - share) + theirs * share) for own, theirs in channels).hex()


def _luminance(hue: str) -> float:
    """As WCAG defines it."""
    parts = [channel / 255 for channel in bytes.fromhex(hue[1:])]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def coat_of(colour: str, hues: Mapping[str, str] | None = None) -> Coat:
    """`hues` are the set's own."""
    colours = _file("colours")
    ours = colours["wild"] if colour == WILD else colours["coats"].get(colour)
    if hues and colour in hues:
        own, hue = colours["own"], hues[colour]
        skin = hue
        while _luminance(skin) < own["darkest"]:  # or the ink couldn't be seen on it
            skin = _mixed(skin, *own["paler"])
        emblem = ours["emblem"] if ours else own["emblems"][list(hues).index(colour)]
        return Coat(skin, _mixed(hue, *own["dark"]), _mixed(hue, *own["tint"]), _spelt(emblem))
    pattern = svg(drawn(ours["stripes"]), ends="butt") if "stripes" in ours else ""
    return Coat(ours["skin"], ours["dark"], ours["tint"], _spelt(ours["emblem"]), pattern)


def card_coat(kind: str) -> Coat:
    """For "coupon", "leap", "rest", "catch" or "purple"."""
    return Coat(**_file("colours")["cards"][kind])


def frog_layers(name: str, weights: Sequence[int], coat: Coat) -> list[tuple[Drawing, str]]:
    """Each part with its transform. The frog sits on the origin, and is about 100 wide."""
    frogs, heft = _file("frogs"), min(sum(weights) / len(weights) / 10, 1)

    def built(text: str) -> str:
        return re.sub(
            r"<(.+?)\|(.+?)>", lambda ends: f"{float(ends[1]) * (1 - heft) + float(ends[2]) * heft:.3f}", text
        )

    spare = [_pick(name, list(frogs[part])) for part in ("eyes", "mouths", "spares")]
    eyes, mouth, prop = frogs["named"].get(name, spare)
    parts = frogs["parts"] | {
        "right eye": frogs["eyes"][eyes][0],
        "left eye": frogs["eyes"][eyes][1],
        "emblem": [[coat.emblem, "dark", "none"]],
        "mouth": frogs["mouths"][mouth],
        "prop": prop,
    }
    return [
        (drawn([[built(path), *rest] for path, *rest in parts[part]], **coat._asdict()), built(transform))
        for part, transform in frogs["layers"]
    ]


def frog(name: str, weights: Sequence[int], coat: Coat) -> str:
    return "".join(svg(*layer) for layer in frog_layers(name, weights, coat))


def hat(name: str) -> Drawing:
    """In a box 60 by 50."""
    hats = _file("hats")
    sketch = hats["named"].get(name) or [*hats["brim"], *_pick(name, hats["spares"]), *hats["band"]]
    return drawn(sketch, felt=f"hsl({_lot(name, 359)}, 55%, 62%)")


def thing(name: str) -> Drawing:
    return drawn(_file("things")[name])


def kind_of_action(kind: str) -> Drawing:
    """In a box 40 by 40."""
    return drawn(_file("things")["kinds"][kind])


def action(card: ActionCard) -> Drawing:
    """In a box 40 by 40. A player's own Leap points north."""
    if not card.copies:
        return thing("arrow") if card.kind == "leap" else kind_of_action(card.kind)
    named = _file("things")["purple"].get(card.name)
    return drawn(named) if named else kind_of_action(card.kind) + thing("sparkle")
