"""What a card does for a player's chances, estimated from trials in which a lot decided who was offered it.

In a trial each card is offered with known odds p. Its indicator less p has mean zero whatever went before, so it is
unrelated to who was leading. Summed over trials, (offered - p) * result / sum(p * (1 - p)) therefore estimates how much
better the result is when the card is offered than when another is. Trials in one game share its ending, so errors are
taken between games.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pondside.core.analysis import OFFERED, Card, Trial
from pondside.lab.intervals import Estimate, share, standard_errors

Sums = NDArray[np.float64]
"""A row for each card, whose columns add up over games."""

Verdict = Literal["overpowered", "useless", "weak", "sound", "too few games to say"]

MIN_TRIALS: Final = 30
NOTABLE: Final = 0.05
"""A card is overpowered or weak if it surely moves the chance of winning by more than this."""
SOUND: Final = 2 * NOTABLE
NEVER: Final = 0.05
"""Below this share of its choices a card is "never" the choice, and within it of all of them "always"."""
BARREN: Final = 0.1
"""Below this share of the times that it is taken, a card "never" scores."""

# The columns of trials. Four sums for the win start at WIN, and four for the lead at LEAD.
GIVEN, WEIGHT, WEIGHT_SQUARED, WIN, LEAD = 0, 1, 2, 3, 7
TRIAL_COLUMNS: Final = 11


class Lots(NamedTuple):
    """One game's trials in order, a row each. `odds` and `given` have a column for each card."""

    seats: Sums
    odds: Sums
    given: Sums
    win: Sums
    lead: Sums


def lots_of(trials: Sequence[Trial], cards: int) -> Lots:
    odds, given = np.zeros((2, len(trials), cards))
    for row, trial in enumerate(trials):
        odds[row, trial.first : trial.first + len(trial.odds)] = trial.odds
        for card in trial.given:
            given[row, trial.first + card] = 1
    seats, win, lead = np.array([(trial.seat, trial.win, trial.lead) for trial in trials], dtype=float).reshape(-1, 3).T
    return Lots(seats, odds, given, win, lead)


def trial_sums(lots: Lots) -> Sums:
    weights, luck = lots.odds * (1 - lots.odds), lots.given - lots.odds
    weight = weights.sum(0)
    columns = [(lots.given * (weights > 0)).sum(0), weight, weight**2]
    for result in (lots.win[:, None], lots.lead[:, None]):
        gain = (luck * result).sum(0)
        columns += [gain, gain * weight, gain**2, (weights * result**2).sum(0)]
    return np.stack(columns, axis=1)


def effect(sums: Sums, result: int, z: float) -> Estimate | None:
    """From one card's row, for `WIN` or `LEAD`. None if it was too seldom in a trial."""
    if sums[GIVEN] < MIN_TRIALS:
        return None
    gain, gain_by_weight, gain_squared, by_design = sums[result : result + 4]
    value = gain / sums[WEIGHT]
    between_games = gain_squared - 2 * value * gain_by_weight + value**2 * sums[WEIGHT_SQUARED]
    # A card that happens to meet few wins seems steadier than it is. The lots' own variance doesn't share that fault.
    reach = z * np.sqrt(max(between_games, by_design)) / sums[WEIGHT]
    return Estimate(float(value), float(value - reach), float(value + reach))


@dataclass
class CardFigures:
    kind: str
    name: str
    text: str
    offered: int
    taken: int
    chosen: Estimate | None
    """Its share of the real choices that it was part of."""
    points: float | None
    """On average, when taken."""
    trials: int
    win: Estimate | None
    lead: Estimate | None
    verdict: Verdict


def card_figures(cards: Sequence[Card], usage: Sums, trials: Sums) -> list[CardFigures]:
    """The cards that came into play, with intervals that hold for all of them at once."""
    in_play = [number for number in range(len(cards)) if usage[number, OFFERED] or trials[number, GIVEN]]
    z = standard_errors(max(1, len(in_play)))
    return [_figures(cards[number], usage[number], trials[number], z) for number in in_play]


def _figures(card: Card, usage: Sums, trials: Sums, z: float) -> CardFigures:
    offered, taken, choices, chosen, points, scored = map(float, usage)
    win, lead = effect(trials, WIN, z), effect(trials, LEAD, z)
    choice = share(chosen, choices, z)
    scoring = share(scored if card.must_score else taken, taken, z)
    return CardFigures(
        card.kind,
        card.name,
        card.text,
        offered=round(offered),
        taken=round(taken),
        chosen=choice if choices else None,
        points=points / taken if taken else None,
        trials=round(trials[GIVEN]),
        win=win,
        lead=lead,
        verdict=_verdict(win, lead, choice, scoring),
    )


def _verdict(win: Estimate | None, lead: Estimate | None, chosen: Estimate, scored: Estimate) -> Verdict:
    """A verdict is given only when the whole confidence interval supports it."""
    if scored.high < BARREN or (chosen.high < NEVER and lead and lead.high < 0):
        return "useless"
    if win and win.low > NOTABLE:
        return "overpowered"
    if win and win.high < -NOTABLE:
        return "weak"
    if win and win.within(-SOUND, SOUND) and chosen.value >= NEVER and scored.value >= BARREN:
        return "sound"
    return "too few games to say"
