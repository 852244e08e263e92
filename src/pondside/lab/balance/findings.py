"""A balance report's figures in plain words."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Final

from pondside.core.analysis import Analysis
from pondside.core.words import capitalised, counted, listed
from pondside.lab.balance.card_findings import card_findings
from pondside.lab.balance.contrast import SCALES, ContrastFigures, Disagreement
from pondside.lab.balance.figures import CountFigures, Figures
from pondside.lab.balance.finding import Finding, Tone
from pondside.lab.balance.jackknife import MIN_GAMES
from pondside.lab.intervals import Estimate

FAIR: Final = 0.02
"""How far a seat may be from its fair share of the wins."""
AT_LIMIT: Final = 0.01
"""The share of games that may end at the round limit."""
EXAMPLES: Final = 3
WEAK_BOTS: Final = ("random", "easy", "normal")
STRONG_BOT: Final = "master:0"
"""The strongest that is quick enough for a report."""


def findings(figures: Figures, analysis: Analysis) -> list[Finding]:
    """Problems first."""
    counts = figures.counts
    found = [*_left_out(figures), _seats(counts, analysis), *card_findings(figures), *_limit(figures)]
    found += [_contrast(figures.bot, figures.contrast, analysis)] if figures.contrast else []
    found += [_length(counts, analysis), _endings(counts), _ties(counts), _scores(counts, analysis)]
    found += [*_comebacks(counts), *_skill(figures), *_stronger_play(figures)]
    return sorted(found, key=lambda finding: finding.tone != "problem")


def _range(counts: list[CountFigures], figure: Callable[[CountFigures], float], form: str = ".0%") -> str:
    """A figure from the player count where it is least to the one where it is most."""
    values = [figure(count) for count in counts]
    return " to ".join(dict.fromkeys(format(value, form) for value in (min(values), max(values))))


def _interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def _left_out(figures: Figures) -> Iterable[Finding]:
    if figures.failed:
        detail = f"They are left out. The first cause: {figures.first_failure}"
        yield Finding("method", "problem", f"A bot failed in {counted(figures.failed, 'game')}.", detail)
    if figures.unfinished:
        headline = f"{counted(figures.unfinished, 'game')} never ended."
        yield Finding("method", "problem", headline, "They were stopped at the step limit, and are left out.")
    if figures.contrast and figures.contrast.left_out > figures.failed + figures.unfinished:
        headline = f"The contrast leaves out {counted(figures.contrast.left_out, 'game')}."
        cause = figures.contrast.first_failure or "a game reached the step limit"
        yield Finding("contrast", "problem", headline, f"The first cause: {cause}")


def _seats(counts: list[CountFigures], analysis: Analysis) -> Finding:
    seats = [(won, count.players, seat) for count in counts for seat, won in enumerate(count.seats)]
    # How far from fair each seat surely is, and how far it may be.
    surely = [max(won.low - 1 / players, 1 / players - won.high) for won, players, _ in seats]
    at_most = max(max(won.high - 1 / players, 1 / players - won.low) for won, players, _ in seats)
    bound = f"every seat is within {at_most * 100:.1f} percentage points of its fair share"
    if max(surely) <= 0:
        if at_most <= FAIR:
            return Finding("seats", "good", "The seats are fair.", f"{capitalised(bound)}.")
        detail = f"Luck explains the gaps. So far {bound}; narrowing that to {FAIR * 100:.0f} takes more games."
        return Finding("seats", "unsure", "No seat shows an advantage.", detail)
    won, players, seat = seats[surely.index(max(surely))]
    where = sorted({str(count) for (_, count, _), gap in zip(seats, surely, strict=True) if gap > 0})
    who = f"the {analysis.seat_name(seat)}" if analysis.takes_turns else analysis.seat_name(seat)
    detail = f"With {players} players {who} wins {_interval(won)}, where {1 / players:.1%} would be fair."
    if at_most <= FAIR:
        return Finding("seats", "good", "The seats are nearly fair.", f"{detail} {capitalised(bound)}.")
    tone: Tone = "problem" if max(surely) > FAIR else "unsure"
    return Finding("seats", tone, f"The seat matters with {listed(where)} players.", detail)


def _limit(figures: Figures) -> Iterable[Finding]:
    if "round_limit" not in figures.options:
        return
    worst = max(figures.counts, key=lambda count: count.at_limit.high)
    detail = f"It ends {_interval(worst.at_limit)} of games with {worst.players} players, the most at any count."
    if worst.at_limit.low > AT_LIMIT:
        yield Finding("endings", "problem", "Too many games drag on to the round limit.", detail)
    elif worst.at_limit.high > AT_LIMIT:
        yield Finding("endings", "unsure", f"The round limit may end more than {AT_LIMIT:.0%} of games.", detail)
    else:
        yield Finding("endings", "good", f"Under {AT_LIMIT:.0%} of games reach the round limit.", detail)


def _contrast(bot: str, contrast: ContrastFigures, analysis: Analysis) -> Finding:
    both, compared = f"The {bot} and {contrast.bot} bots", sum(contrast.compared.values())
    if not compared:
        detail = f"It takes at least {MIN_GAMES} games at each player count."
        return Finding("contrast", "unsure", f"Too few games to contrast {bot} with {contrast.bot}.", detail)
    if not contrast.disagreements:
        detail = f"None of {compared} figures surely differs by enough to matter. More games may show one that does."
        return Finding("contrast", "fact", f"{both} show no disagreement.", detail)
    largest = [next(lines) for _, lines in groupby(contrast.disagreements, lambda line: line.topic)]
    detail = " ".join(_disagreement(line, bot, contrast.bot, analysis) for line in largest[:EXAMPLES])
    return Finding(
        "contrast", "fact", f"{both} disagree on {len(contrast.disagreements)} of {compared} figures.", detail
    )


def _disagreement(line: Disagreement, bot: str, other: str, analysis: Analysis) -> str:
    own, theirs = (SCALES[line.topic].written(value) for value in (line.own, line.other))
    says = {
        "win": f"{line.subject} changes the chance of winning by {own}",
        "lead": f"{line.subject} changes the lead by {own} {analysis.point[1]}",
        "seat": f"With {line.subject} wins {own}",
        "length": f"With {line.subject}, a game lasts {own} {analysis.unit}s",
        "limit": f"With {line.subject}, {own} of games reach the round limit",
        "score": f"With {line.subject}, the average score is {own}",
        "comebacks": f"With {line.subject}, {own} of games are comebacks",
        "fired": f"A copy of {line.subject} is used {own} times",
        "chosen": f"{line.subject} is chosen {own} of the time",
    }
    return f"{says[line.topic]} for {bot}, against {theirs} for {other}."


def _length(counts: list[CountFigures], analysis: Analysis) -> Finding:
    longest = max(counts, key=lambda count: count.length.mean)
    headline = f"A game lasts about {_range(counts, lambda count: count.length.median, 'd')} {analysis.unit}s."
    detail = f"With {longest.players} players, eight games in ten take {longest.length.low} to {longest.length.high}."
    return Finding("length", "fact", headline, detail)


def averaged(parts: list[dict[str, float]]) -> dict[str, float]:
    """Shares averaged over the player counts, the largest first."""
    names = sorted({name for part in parts for name in part})
    means = {name: sum(part.get(name, 0) for part in parts) / len(parts) for name in names}
    return dict(sorted(means.items(), key=lambda item: -item[1]))


def _portions(shares: dict[str, float]) -> str:
    return listed([f"{name} ({part:.0%})" if part >= 0.01 else f"{name} (under 1%)" for name, part in shares.items()])


def _endings(counts: list[CountFigures]) -> Finding:
    endings = averaged([count.endings for count in counts])
    headline = f"The usual ending is {next(iter(endings))}."
    return Finding("endings", "fact", headline, f"Games are ended by {_portions(endings)}.")


def _ties(counts: list[CountFigures]) -> Finding:
    if not any(count.level.value for count in counts):
        return Finding("ties", "fact", "No game was tied.", "Each had one player with the best score.")
    headline = f"{_range(counts, lambda count: count.shared.value, '.1%')} of wins are shared."
    detail = f"The best scores are level in {_range(counts, lambda count: count.level.value, '.1%')} of games."
    return Finding("ties", "fact", headline, detail)


def _scores(counts: list[CountFigures], analysis: Analysis) -> Finding:
    points = analysis.point[1]
    headline = f"The winner leads by {_range(counts, lambda count: count.margin.mean, '.1f')} {points}, on average."
    detail = f"The best score averages {_range(counts, lambda count: count.scores['best'], '.1f')}"
    detail += f" and the worst {_range(counts, lambda count: count.scores['worst'], '.1f')}."
    if sources := averaged([count.sources for count in counts]):
        detail += f" {capitalised(analysis.source_of)} come from {_portions(sources)}."
    return Finding("scores", "fact", headline, detail)


def _comebacks(counts: list[CountFigures]) -> Iterable[Finding]:
    if all(count.comebacks for count in counts):
        rates = _range(counts, lambda count: count.comebacks.value if count.comebacks else 0)
        detail = "In those, the winner was behind someone at half-time."
        yield Finding("comebacks", "fact", f"{rates} of games are comebacks.", detail)


def _skill(figures: Figures) -> Iterable[Finding]:
    met = [count for count in figures.counts if "easy" in count.skill]
    if not met:
        return
    times = _range(met, lambda count: count.skill["easy"].value * count.players, ".1f")
    detail = f"One {figures.bot} player among easy ones wins {times} times a fair share."
    if all(count.skill["easy"].low > 1 / count.players for count in met):
        yield Finding("skill", "fact", "Skill pays.", detail)
    else:
        yield Finding("skill", "unsure", "These games don't show that skill pays.", detail)


def _stronger_play(figures: Figures) -> Iterable[Finding]:
    bots = [figures.bot, *([figures.contrast.bot] if figures.contrast else [])]
    if figures.cards and all(bot in WEAK_BOTS for bot in bots):
        detail = f"These games were played by {figures.bot} bots. For good players' games, and where the two differ,"
        detail += f" run it again with --bot {STRONG_BOT} --contrast {figures.bot}."
        yield Finding("method", "unsure", "Good players may find other cards strong.", detail)
