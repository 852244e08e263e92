"""Top Frog's scoring."""

from pondside.games.top_frog.cards.measures import height
from pondside.games.top_frog.cards.model import NO_CARD, CardSet, frog_points
from pondside.games.top_frog.cards.scene import BARE, CAPPED, Scene
from pondside.games.top_frog.cards.traits import FrogTraits
from pondside.games.top_frog.events import Score
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules.pieces import Player
from pondside.games.top_frog.rules.tasks import NO_STACK


def scene(cards: CardSet, players: list[Player], seat: int, stack: int) -> Scene:
    """What the cards of a stack can see. With `NO_STACK`, what a purple card can."""
    player = players[seat]
    if not cards.looks_around:
        return CAPPED if stack != NO_STACK and player.hats[stack] != NO_CARD else BARE
    rivals = [rival for other, rival in enumerate(players) if other != seat and cards.looks_at_rivals]
    return _seen_from(cards, player, stack, [_seen_from(cards, rival, NO_STACK, []) for rival in rivals])


def _seen_from(cards: CardSet, player: Player, stack: int, rivals: list[Scene]) -> Scene:
    others: list[list[FrogTraits]] = [[*cards.stack(player.stacks[n])] for n in range(STACKS) if n != stack]
    capped = stack != NO_STACK and player.hats[stack] != NO_CARD
    return Scene(capped, others, player.hat_count() - int(capped), player.gnats, rivals)


def supposing(players: list[Player], seat: int, stack: int, frogs: list[int], hat: int) -> list[Player]:
    """The players as they would be if one stack had these frogs and this hat."""
    after = players.copy()
    player = after[seat] = players[seat].clone()
    player.set_stack(stack, frogs)
    player.set_hat(stack, hat)
    return after


def hat_offer(cards: CardSet, players: list[Player], seat: int, stack: int, hat: int) -> int:
    """What a hat would score on a stack."""
    return cards.hats[hat].score(
        cards.stack(players[seat].stacks[stack]), scene(cards, players, seat, stack).with_hat()
    )


def hat_points(cards: CardSet, players: list[Player], seat: int, stack: int) -> int:
    hat = players[seat].hats[stack]
    return 0 if hat == NO_CARD else hat_offer(cards, players, seat, stack, hat)


def pad_points(cards: CardSet, players: list[Player], seat: int) -> int:
    player = players[seat]
    if player.pad == NO_CARD:
        return 0
    return cards.pads[player.pad].score(cards.stack(player.stacks[0]), scene(cards, players, seat, 0))


def score(cards: CardSet, players: list[Player], seat: int, with_pad: bool = True) -> Score:
    """The score if the game ended now. Without the lily pad it is what everyone can see."""
    player, frogs, hats = players[seat], 0, 0
    for number in range(STACKS):
        if player.stacks[number]:
            stack, seen, hat = (
                cards.stack(player.stacks[number]),
                scene(cards, players, seat, number),
                player.hats[number],
            )
            frogs += frog_points(stack, seen)
            hats += 0 if hat == NO_CARD else cards.hats[hat].score(stack, seen)
    pad = pad_points(cards, players, seat) if with_pad else 0
    return {"frogs": frogs, "hats": hats, "pad": pad, "gnats": player.gnats, "total": frogs + hats + pad + player.gnats}


def shown_score(cards: CardSet, players: list[Player], seat: int) -> int:
    """The total that everyone can see."""
    return score(cards, players, seat, False)["total"]


def merit(cards: CardSet, players: list[Player], seat: int) -> tuple[int, int, int]:
    """The highest wins: the score, then most hats, then the tallest stack."""
    tallest = max([height(cards.stack(frogs)) for frogs in players[seat].stacks])
    return score(cards, players, seat)["total"], players[seat].hat_count(), tallest
