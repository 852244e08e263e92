"""The steps of a round after the reveal: leaps, rests, squanders, catches and the clean-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pondside.core.events import Event, Log
from pondside.games.top_frog import events, powers
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.pieces import spread

if TYPE_CHECKING:
    from pondside.games.top_frog.rules import TopFrogState


def _playing(state: TopFrogState, kind: ActionKind) -> list[int]:
    acts = enumerate(map(state.played, range(len(state.players))))
    return [seat for seat, act in acts if act.verb == "select" and state.box.cards.actions[act.card].kind == kind]


def leaps(state: TopFrogState, log: Log) -> None:
    """Move every leaper. Whoever has a choice of Rest or Catch to take back joins `state.regains`."""
    landings = {
        seat: powers.landing(state, state.players[seat], state.played(seat)) for seat in _playing(state, "leap")
    }
    for seat, (end, blocked, whirlpool) in landings.items():
        start, state.players[seat].space = state.players[seat].space, end
        if log is not None:
            direction = state.played(seat).direction
            assert direction is not None
            leapt = events.Leapt(
                type="leapt",
                seat=seat,
                direction=direction,
                start=start,
                end=end,
                blocked=blocked,
                whirlpool=whirlpool,
            )
            log.append(Event(leapt))
    for seat, landing in landings.items():
        if landing.blocked:
            powers.fire_visible(state, seat, "blocked leap", log)
            continue
        powers.fire_played(state, seat, log)
        powers.fire_visible(state, seat, "leap", log)
        if landing.whirlpool:
            powers.fire_visible(state, seat, "whirlpool", log)
        _regain(state, seat, log)


def _regain(state: TopFrogState, seat: int, log: Log) -> None:
    kinds: tuple[ActionKind, ...] = ("rest", "catch")
    certain = []
    for kind in kinds:
        discarded = state.players[seat].discarded(state.box.cards, kind)
        if len(discarded) > 1:
            state.regains.append((seat, kind))
        else:
            certain += discarded
    powers.take_back(state, seat, certain, None, log)


def rests(state: TopFrogState, log: Log) -> None:
    catchers = _playing(state, "catch")
    for seat in _playing(state, "rest"):
        player, company = state.players[seat], state.company(seat)
        cards = spread(player.discards)
        gnats = bool(company) + any(other in catchers for other in company)
        powers.take_back(state, seat, cards, None, None)
        player.gnats += gnats
        if log is not None:
            log.append(Event(events.Rested(type="rested", seat=seat, cards=cards, gnats=gnats)))
        powers.fire_played(state, seat, log)
        powers.fire_visible(state, seat, "rest", log)
        if company:
            powers.fire_visible(state, seat, "crowded rest", log)


def squanders_and_catches(state: TopFrogState, log: Log) -> None:
    """Lone catchers, and then those who played a frog, join `state.deciders`."""
    by_space: dict[int, list[int]] = {}
    for seat in sorted(_playing(state, "catch"), key=lambda seat: state.players[seat].space):
        by_space.setdefault(state.players[seat].space, []).append(seat)
    _squander(state, {space: seats for space, seats in by_space.items() if len(seats) > 1}, log)
    lone = [seats[0] for seats in by_space.values() if len(seats) == 1]
    _catch(state, lone, log)
    state.deciders = lone + [seat for seat in range(len(state.players)) if state.played(seat).verb == "frog"]


def _squander(state: TopFrogState, contested: dict[int, list[int]], log: Log) -> None:
    board = state.board
    for space, seats in contested.items():
        reached = board.drop(state.box.layout.beside(space), 1)
        if log is not None:
            card = board.pond[space]
            log.append(
                Event(events.Squandered(type="squandered", seats=seats, space=space, card=card, gnats_on=reached))
            )
    for space in contested:
        if board.pond[space] == state.box.cards.coupon or len(state.players) == 2:
            put_under(state, None, board.lift(space)[0], log)
    for seats in contested.values():
        for seat in seats:
            powers.fire_visible(state, seat, "squander", log)


def _catch(state: TopFrogState, seats: list[int], log: Log) -> None:
    cards = state.box.cards
    for seat in seats:
        player = state.players[seat]
        card, gnats = state.board.lift(player.space)
        player.deciding = card
        player.gnats += gnats
        if log is not None:
            log.append(Event(events.Caught(type="caught", seat=seat, space=player.space, card=card, gnats=gnats)))
    for seat in seats:
        card = state.players[seat].deciding
        powers.fire_played(state, seat, log)
        powers.fire_visible(state, seat, "catch", log, None if card == cards.coupon else cards.frogs[card])


def put_under(state: TopFrogState, seat: int | None, card: int, log: Log) -> None:
    state.board.under.append(card)
    if log is not None:
        log.append(Event(events.WentUnder(type="went_under", seat=seat, card=card)))


def decide(state: TopFrogState, seat: int, act: Act, log: Log) -> None:
    """Settle the card of the first of `state.deciders`."""
    state.deciders.pop(0)
    player = state.players[seat]
    card, player.deciding = player.deciding, NO_CARD
    if act.verb == "release":
        put_under(state, seat, card, log)
    elif act.verb == "hold":
        card, player.held = player.held, card
        if log is not None:
            log.append(Event(events.Held(type="held", seat=seat, card=player.held)))
        if card != NO_CARD:
            put_under(state, seat, card, log)
    elif act.verb == "hat":
        _take_hat(state, seat, act.card, act.stack, log)
    else:
        stack, on_top = player.stacks[act.stack], act.verb == "place"
        stack.insert(len(stack) if on_top else 0, card)
        if log is not None:
            log.append(Event(events.Placed(type="placed" if on_top else "slid", seat=seat, card=card, stack=act.stack)))
        if on_top:
            powers.fire_stacked(state, seat, act.stack, log)


def _take_hat(state: TopFrogState, seat: int, hat: int, stack: int, log: Log) -> None:
    player, cards = state.players[seat], state.box.cards
    state.board.hats.remove(hat)
    player.hats[stack] = hat
    if NO_CARD not in player.hats and state.last_round is None:
        state.last_round = state.round + 1
    if log is not None:
        points = cards.hats[hat].score(cards.stack(player.stacks[stack]))
        log.append(Event(events.HatTaken(type="hat_taken", seat=seat, hat=hat, stack=stack, points=points)))


def discard_played(state: TopFrogState) -> None:
    for seat, player in enumerate(state.players):
        act = state.played(seat)
        if act.verb == "select":
            for card in (act.card, *act.bonuses):
                (player.hand if player.keeps_played else player.discards)[card] += 1
        player.begin_round()


def refill(state: TopFrogState, log: Log) -> bool:
    """Fill the pond and then the river. False means that chance must turn up a card before this goes on."""
    board = state.board
    while NO_CARD in board.pond or len(board.river) < state.box.layout.river:
        if NO_CARD in board.pond and board.river:
            arrive(state, board.river.pop(0), log)
        elif any(board.deck):
            return False
        elif board.under:
            arrive(state, board.under.pop(0), log)
        else:
            break
    return True


def arrive(state: TopFrogState, card: int, log: Log) -> None:
    """A card goes to the first empty space, or if there is none to the river's left."""
    board = state.board
    space = board.pond.index(NO_CARD) if NO_CARD in board.pond else None
    if log is not None:
        log.append(Event(events.Arrived(type="arrived", card=card, space=space)))
    if space is None:
        board.river.append(card)
    else:
        board.pond[space] = card
        powers.fire_arrival(state, space, log)
