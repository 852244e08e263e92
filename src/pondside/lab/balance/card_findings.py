"""What a balance report has to say of the cards."""

from collections.abc import Callable, Iterable
from typing import Final

from pondside.core.words import counted, listed
from pondside.lab.balance.effects import NEVER, CardFigures
from pondside.lab.balance.families import members_of, pooled
from pondside.lab.balance.figures import Figures
from pondside.lab.balance.finding import Finding
from pondside.lab.balance.pairs import PairFigures
from pondside.lab.balance.powers import SELDOM, PowerFigures

NAMED: Final = 6
FAULTS: Final = ("overpowered", "useless", "weak")


def card_findings(figures: Figures) -> Iterable[Finding]:
    if not figures.cards:
        return
    rows = pooled(figures.cards, figures.families)
    at_fault = [card for row in rows for card in _at_fault(row, members_of(row, figures.cards))]
    yield from _faults(at_fault)
    yield from _count(rows, figures.cards, at_fault)
    yield from _choices([card for card in figures.cards if card.kind != "frog"])
    if figures.pairs:
        yield _pairs(figures.pairs)
    yield from _powers(figures.powers)


def _at_fault(row: CardFigures, members: list[CardFigures]) -> list[CardFigures]:
    """If only some of a family's cards show a fault, they are named in its place."""
    own = [card for card in members if card.verdict in FAULTS]
    whole = row.verdict in FAULTS and (not own or all(card.verdict == row.verdict for card in members))
    return [row] if whole else own


def _named(names: list[str]) -> str:
    return listed([*names[:NAMED], *([f"{len(names) - NAMED} more"] if len(names) > NAMED else [])])


def _some(cards: list[CardFigures], note: Callable[[CardFigures], str]) -> str:
    return _named([f"{card.name}{note(card)}" for card in cards])


def _gain(card: CardFigures) -> float:
    return card.win.value if card.win else 0.0


def _faults(cards: list[CardFigures]) -> Iterable[Finding]:
    ranked = sorted(cards, key=lambda card: -abs(_gain(card)))
    for verdict in FAULTS:
        if found := [card for card in ranked if card.verdict == verdict]:
            names = _some(found, lambda card: f" ({_gain(card) * 100:+.0f})")
            why = " Players next to never choose it, or it next to never scores." * (verdict == "useless")
            detail = f"What being offered it does to a player's chance of winning, in percentage points: {names}.{why}"
            who = found[0].name if len(found) == 1 else f"{len(found)} cards"
            yield Finding("cards", "problem", f"{who} {'is' if len(found) == 1 else 'are'} {verdict}.", detail)


def _count(rows: list[CardFigures], cards: list[CardFigures], at_fault: list[CardFigures]) -> Iterable[Finding]:
    clean = [row for row in rows if not any(card in at_fault for card in (row, *members_of(row, cards)))]
    unsure = [row for row in clean if row.verdict == "too few games to say"]
    sound = len(clean) - len(unsure)
    pooling = " A frog's colours count as one card." * (len(rows) < len(cards))
    if unsure:
        detail = f"Of the {len(rows)}, {sound} are sound and {len(rows) - len(clean) or 'none'} out of line.{pooling}"
        open_ones = _some(unsure, lambda _: "") if len(unsure) <= NAMED else "the rest"
        detail += f" It takes more games (--games) to judge {open_ones}."
        yield Finding("cards", "unsure", f"Too few games to judge {counted(len(unsure), 'card')}.", detail)
    elif sound == len(rows):
        detail = f"The strongest is {max(rows, key=_gain).name}, and the weakest {min(rows, key=_gain).name}.{pooling}"
        yield Finding("cards", "good", "No card is overpowered, weak or useless.", detail)


def _choices(cards: list[CardFigures]) -> Iterable[Finding]:
    rates = [(card, card.chosen) for card in cards if card.chosen]
    always = [card for card, chosen in rates if chosen.low > 1 - NEVER]
    never = [card for card, chosen in rates if chosen.high < NEVER]
    for found, word in ((always, "always"), (never, "never")):
        if found:
            detail = f"{_some(found, lambda _: '')}: chosen {'over' if found is always else 'under'}"
            detail += f" {1 - NEVER if found is always else NEVER:.0%} of the time when there was a choice."
            yield Finding("cards", "problem", f"A hat or lily pad is almost {word} the choice.", detail)
    if rates and all(chosen.within(NEVER, 1 - NEVER) for _, chosen in rates):
        (rare, least), (common, most) = (pick(rates, key=lambda rate: rate[1].value) for pick in (min, max))
        detail = f"When there is a choice, {rare.name} is picked {least.value:.0%} of the time"
        detail += f" and {common.name} {most.value:.0%}. The others lie between."
        yield Finding("cards", "good", "No hat or lily pad is always or never the choice.", detail)


def _pairs(pairs: PairFigures) -> Finding:
    if pairs.reach is None:
        detail = "No two cards were offered to one player often enough."
        return Finding("pairs", "unsure", "Too few games to judge pairs of cards.", detail)
    strong = [pair for pair in pairs.best if pair.strong]
    if not strong:
        detail = f"Of {pairs.tested:,} pairs, none beats luck. A pair that adds under about {pairs.reach:.1f} points"
        return Finding("pairs", "fact", "No pair of cards stands out.", f"{detail} would usually go unseen.")
    names = _named([f"{' with '.join(pair.cards)} ({pair.lead.value:+.1f})" for pair in strong])
    who = f"{listed(strong[0].cards)} are" if len(strong) == 1 else f"{len(strong)} pairs of cards are"
    detail = f"The points of lead that being offered both adds to what each gives alone: {names}."
    return Finding("pairs", "fact", f"{who} stronger together.", detail)


def _powers(powers: list[PowerFigures]) -> Iterable[Finding]:
    if idle := [power.name for power in powers if power.idle]:
        who = f"{idle[0]}'s power is" if len(idle) == 1 else f"{len(idle)} powers are"
        detail = f"{_named(idle)}: used less than once for every {1 / SELDOM:.0f} copies that come into play."
        yield Finding("powers", "unsure", f"{who} hardly ever used.", f"{detail} The bot may not know how.")
    if earners := [power for power in powers if power.earned.get("points", 0) > 0]:
        best = sorted(earners, key=lambda power: -power.earned["points"])[:3]
        detail = listed([f"{power.name} ({power.earned['points']:.1f})" for power in best])
        headline = f"{best[0].name}'s power earns the most."
        yield Finding("powers", "fact", headline, f"Points for each copy that comes into play: {detail}.")
