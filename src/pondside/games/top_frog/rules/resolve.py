"""The steps of a round after the reveal: leaps, rests, squanders, catches and the clean-up."""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards.model import NO_CARD, ActionKind
from pondside.games.top_frog.layout import Landing
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import powers
from pondside.games.top_frog.rules.pieces import NO_SPACE, spread
from pondside.games.top_frog.rules.position import Position


def leaps(state: Position, log: Log) -> None:
    """Move every leaper. Whoever has a choice of Rest or Catch to take back joins `state.regains`."""
    landings = [(seat, _move(state, seat, log)) for seat in state.playing("leap")]
    for seat, landing in landings:
        if landing.blocked:
            powers.fire_visible(state, seat, "blocked leap", log)
            continue
        powers.fire_played(state, seat, log)
        powers.fire_visible(state, seat, "leap", log)
        if landing.whirlpool:
            powers.fire_visible(state, seat, "whirlpool", log)
        if state.lookups.crowded_leaps and state.company(seat):
            powers.fire_visible(state, seat, "crowded leap", log)
        certain: list[int] = []
        _regain(state, seat, "rest", certain)
        _regain(state, seat, "catch", certain)
        powers.take_back(state, seat, certain, None, log)


def _move(state: Position, seat: int, log: Log) -> Landing:
    player, act = state.players[seat], state.played(seat)
    landing = powers.landing(state, player, act)
    if log is not None:
        assert act.direction is not None
        leapt = events.Leapt(
            type="leapt",
            seat=seat,
            direction=act.direction,
            start=player.space,
            end=landing.space,
            blocked=landing.blocked,
            whirlpool=landing.whirlpool,
        )
        log.append(Event(leapt))
    player.space = landing.space
    return landing


def _regain(state: Position, seat: int, kind: ActionKind, certain: list[int]) -> None:
    """A leaper's only discard of a kind is certain to come back. Among several there is a choice."""
    discards, found = state.players[seat].discards, NO_CARD
    for card in state.lookups.of_kind(kind):
        if discards[card]:
            if found != NO_CARD:
                state.regains.append((seat, kind))
                return
            found = card
    if found != NO_CARD:
        certain.append(found)


def rests(state: Position, log: Log) -> None:
    for seat in state.playing("rest"):
        player, company = state.players[seat], state.company(seat)
        cards = spread(player.discards)
        gnats = 0 if not company else 2 if any(state.played(other).kind == "catch" for other in company) else 1
        powers.take_back(state, seat, cards, None, None)
        player.gnats += gnats
        if log is not None:
            log.append(Event(events.Rested(type="rested", seat=seat, cards=cards, gnats=gnats)))
        powers.fire_played(state, seat, log)
        powers.fire_visible(state, seat, "rest", log)
        powers.fire_visible(state, seat, "crowded rest" if company else "lone rest", log)


def squanders_and_catches(state: Position, log: Log) -> None:
    """Lone catchers, and then those who played a frog, join `state.deciders`."""
    catchers = state.playing("catch")
    if len(catchers) > 1:
        catchers, contests = _part_catchers(state, catchers)
        _squander(state, contests, log)
    _catch(state, catchers, log)
    state.deciders = catchers
    for seat, player in enumerate(state.players):
        if player.choice == state.config.actions.frog:
            state.deciders.append(seat)


def _part_catchers(state: Position, catchers: list[int]) -> tuple[list[int], list[tuple[int, list[int]]]]:
    """In reading order: those who are alone, and each contested space with its catchers."""
    lone, contests = [], []
    for space in range(len(state.board.pond)):
        if any(state.players[seat].space == space for seat in catchers):
            seats = [seat for seat in catchers if state.players[seat].space == space]
            if len(seats) > 1:
                contests.append((space, seats))
            else:
                lone.append(seats[0])
    return lone, contests


def _squander(state: Position, contests: list[tuple[int, list[int]]], log: Log) -> None:
    board = state.board
    for space, seats in contests:
        reached = board.drop(state.lookups.beside[space], 1)
        if log is not None:
            card = board.pond[space]
            log.append(
                Event(events.Squandered(type="squandered", seats=seats, space=space, card=card, gnats_on=reached))
            )
    for space, _ in contests:
        if board.pond[space] == state.config.cards.coupon or len(state.players) == 2:
            put_under(state, None, board.lift(space)[0], log)
    for _, seats in contests:
        for seat in seats:
            powers.fire_visible(state, seat, "squander", log)


def _catch(state: Position, seats: list[int], log: Log) -> None:
    cards = state.config.cards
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
        if card == cards.coupon:
            powers.fire_visible(state, seat, "catch coupon", log)


def put_under(state: Position, seat: int | None, card: int, log: Log) -> None:
    state.board.under.append(card)
    if log is not None:
        log.append(Event(events.WentUnder(type="went_under", seat=seat, card=card)))


def decide(state: Position, seat: int, act: Act, log: Log) -> None:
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


def _take_hat(state: Position, seat: int, hat: int, stack: int, log: Log) -> None:
    player, cards = state.players[seat], state.config.cards
    state.board.hats.remove(hat)
    player.hats[stack] = hat
    if NO_CARD not in player.hats and state.last_round is None:
        state.last_round = state.round + 1
    if log is not None:
        points = cards.hats[hat].score(cards.stack(player.stacks[stack]))
        log.append(Event(events.HatTaken(type="hat_taken", seat=seat, hat=hat, stack=stack, points=points)))


def discard_played(state: Position) -> None:
    for seat, player in enumerate(state.players):
        pile = player.hand if player.keeps_played else player.discards
        for card in state.played(seat).cards:
            pile[card] += 1
        player.begin_round()


def refill(state: Position, log: Log) -> bool:
    """Fill the pond and then the river. False means that chance must turn up a card before this goes on."""
    board = state.board
    while board.river and board.first_empty() != NO_SPACE:
        arrive(state, board.river.pop(0), log)
    while len(board.river) < state.lookups.river or board.first_empty() != NO_SPACE:
        if any(count > 0 for count in board.deck):
            return False
        if not board.under:
            break
        arrive(state, board.under.pop(0), log)
    return True


def arrive(state: Position, card: int, log: Log) -> None:
    """A card goes to the first empty space, or if there is none to the river's left."""
    board = state.board
    space = board.first_empty()
    if log is not None:
        log.append(Event(events.Arrived(type="arrived", card=card, space=None if space == NO_SPACE else space)))
    if space == NO_SPACE:
        board.river.append(card)
    else:
        board.pond[space] = card
        powers.fire_arrival(state, space, log)
