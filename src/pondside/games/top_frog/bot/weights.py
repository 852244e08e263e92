"""The numbers behind `normal`'s judgement. They name no card. Seeded games and the master's features rest on them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass
class Weights:
    """In points, unless a name says otherwise."""

    # A stack's promise.
    room: float
    """The share of the points that a stack has room for that it can count on."""
    room_offers: float
    """How many frogs a player expects to be offered each round, when filling a stack."""
    goal_offers: float
    """How many frogs a player expects to be offered each round, when trying to meet a lily pad's or a hat's goal."""
    pad_hope: float
    """The share of an unmet lily pad's expected points that counts."""
    hat_hope: float
    """The same for a hat's unmet conditions."""
    best_hat: float
    """The share of its best hat's score that an open stack counts on."""
    any_hat: float
    """The same for the average hat on display."""
    power: float
    """How many times a top frog's power is expected to act."""
    purple_catch: float
    purple_other: float
    holding: float
    """The share of a held frog's points that counts."""

    # A catch.
    card: float
    """Taking any card, which also keeps it from the others."""
    coupon: float
    finishing: float
    """Ending the game when well ahead, and the loss from ending it when well behind."""
    catch: float
    squander: float
    denial: float
    """The share of a card's worth that counts for keeping it from a rival by a squander."""
    catch_again: float
    """The share of the next card's worth that counts for staying where it will arrive."""
    spend_for_catch: float
    spend_for_rest: float
    having_spent: float

    # Rivals, as chances.
    rival_catches: float
    """That a rival with a Catch in hand plays it."""
    rival_greed: float
    """What each of up to three gnats on the card adds to that."""
    rival_fit: float
    """What it adds that the rival can use the card."""
    rival_rests: float
    """That a rival with a Rest in hand, who doesn't catch, stays."""
    rival_arrives: float
    """That a rival elsewhere leaps to a given space."""

    # A rest or a leap.
    rest: float
    rest_gnats: float
    """What a gnat expected from a rest counts for."""
    rest_for_leap: float
    """Each Leap that a rest brings back."""
    rest_for_catch: float
    after_rest: float
    """The share of next round's catch that counts."""
    after_leap: float
    crowd: float
    """The share of that catch which a rival on the space takes away."""
    company: float
    """Landing beside a rival, with a Rest to play."""
    leap_for_catch: float
    leap_for_rest: float
    last_leaps: float
    """The cost of a leap, divided by the Leaps in hand."""
    play_frog: float
    bonus_card: float
    """The cost of playing a bonus card."""
    noise: float
    """Selections are blurred by up to this much, so that equal bots don't mirror each other for ever."""


@cache
def tuned(kind: str, players: int) -> dict[str, float]:
    """The numbers of one kind. Two players have their own, since a squandered frog leaves their pond."""
    text = files(__package__).joinpath("weights.json").read_text(encoding="utf-8")
    found: dict[str, float] = json.loads(text)["two" if players == 2 else "more"][kind]
    return found
