"""What putting a card into a stack would do to a player's score."""

from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.events import Score
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules.score import score, supposing
from pondside.games.top_frog.rules.state import TopFrogState


def change(state: TopFrogState, seat: int, act: Act, frog: int = NO_CARD) -> Score:
    """The change in each part of the score, from placing or sliding this frog or from taking the act's hat.

    Any card may count what is in another stack, so the whole score is worked out again.
    """
    cards, player = state.config.cards, state.players[seat]
    frogs, hat = player.stacks[act.stack], act.card if act.verb == "hat" else player.hats[act.stack]
    frogs = {"place": [*frogs, frog], "slide": [frog, *frogs]}.get(act.verb, frogs)
    now, then = (
        score(cards, state.players, seat),
        score(cards, supposing(state.players, seat, act.stack, frogs, hat), seat),
    )
    return Score(
        frogs=then["frogs"] - now["frogs"],
        hats=then["hats"] - now["hats"],
        pad=then["pad"] - now["pad"],
        gnats=0,
        total=then["total"] - now["total"],
    )
