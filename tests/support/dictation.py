"""Dictated play, in the games' own notation."""

from pondside import CHANCE


def chance(state, *names, log=None):
    for name in names:
        state.apply(CHANCE, state.game.parse_action(CHANCE, name), log)


def cards(state, faces, log=None):
    chance(state, *(f"card {face}" for face in faces.split()), log=log)


def do(state, seat, *names, log=None):
    for name in names:
        state.apply(seat, state.game.parse_action(seat, name), log)


def legal(state, actor):
    return [state.game.action_name(actor, action) for action in state.legal_actions(actor)]


def odds(state):
    return {state.game.action_name(CHANCE, outcome): share for outcome, share in state.chance_outcomes()}


def one_at_a_time(hands, first):
    """The order in which these hands are dealt, leftward from a seat."""
    rounds = zip(*(hand.split() for hand in [*hands[first:], *hands[:first]] if hand), strict=True)
    return " ".join(card for cards in rounds for card in cards)
