"""Top Frog's scoring."""

from pondside.games.top_frog.cards.model import NO_CARD, CardSet
from pondside.games.top_frog.events import Score
from pondside.games.top_frog.rules.pieces import Player


def hat_points(cards: CardSet, player: Player, stack: int) -> int:
    hat = player.hats[stack]
    return 0 if hat == NO_CARD else cards.hats[hat].score(cards.stack(player.stacks[stack]))


def _frog_points(cards: CardSet, player: Player) -> int:
    points = 0
    for stack in player.stacks:
        for frog in stack:
            points += cards.frogs[frog].points
    return points


def _all_hat_points(cards: CardSet, player: Player) -> int:
    return sum(hat_points(cards, player, stack) for stack in range(len(player.stacks)))


def score(cards: CardSet, player: Player, with_pad: bool = True) -> Score:
    """The score if the game ended now. Without the lily pad it is what everyone can see."""
    frogs, hats, pad = _frog_points(cards, player), _all_hat_points(cards, player), 0
    if with_pad and player.pad != NO_CARD:
        pad = cards.pads[player.pad].score(cards.stack(player.stacks[0]), player.hats[0] != NO_CARD)
    return {"frogs": frogs, "hats": hats, "pad": pad, "gnats": player.gnats, "total": frogs + hats + pad + player.gnats}


def shown_score(cards: CardSet, player: Player) -> int:
    """The total that everyone can see."""
    return _frog_points(cards, player) + _all_hat_points(cards, player) + player.gnats


def merit(cards: CardSet, player: Player) -> tuple[int, int, int]:
    """The highest wins: the score, then most hats, then the tallest stack."""
    return score(cards, player)["total"], player.hat_count(), max(map(len, player.stacks))
