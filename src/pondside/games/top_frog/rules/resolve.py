"""The steps of a round after the reveal: leaps, rests, other actions, squanders, catches and the clean-up."""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.layout import Landing
from pondside.games.top_frog.notation import Act
from pondside.games.top_frog.rules import legal, perform, powers
from pondside.games.top_frog.rules.pieces import NO_SPACE, spread
from pondside.games.top_frog.rules.position import Position
from pondside.games.top_frog.rules.score import hat_points
from pondside.games.top_frog.rules.tasks import Step, Task


def leaps(state: Position, log: Log) -> None:
    """Every leaper moves before any power acts."""
    landings = [(seat, _move(state, seat, log)) for seat in state.playing("leap")]
    fired = state.pending
    for seat, landing in landings:
        if landing.blocked:
            powers.fire_visible(state, seat, "blocked leap", fired)
            continue
        powers.fire_played(state, seat, fired)
        powers.fire_visible(state, seat, "leap", fired)
        if landing.whirlpool:
            powers.fire_visible(state, seat, "whirlpool", fired)
        if state.lookups.crowded_leaps and state.company(seat):
            powers.fire_visible(state, seat, "crowded leap", fired)
        fired.append(Task(Step.AFTER_LEAP, seat))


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


def after_leap(state: Position, seat: int, log: Log) -> None:
    """A leaper takes back a Rest and a Catch."""
    certain: list[int] = []
    _regain(state, seat, state.lookups.rests, Step.REGAIN_REST, certain)
    _regain(state, seat, state.lookups.catches, Step.REGAIN_CATCH, certain)
    powers.take_back(state, seat, certain, None, log)


def _regain(state: Position, seat: int, cards: list[int], choice: Step, certain: list[int]) -> None:
    """If only one of these cards is discarded, it is certain to come back. Among several the leaper chooses later."""
    discards, found = state.players[seat].discards, NO_CARD
    for card in cards:
        if discards[card]:
            if found != NO_CARD:
                state.pending.append(Task(choice, seat))
                return
            found = card
    if found != NO_CARD:
        certain.append(found)


def rests(state: Position) -> None:
    for seat in range(len(state.players)):
        if state.played(seat).kind == "rest":
            state.pending.append(Task(Step.REST, seat))


def rest(state: Position, seat: int, log: Log) -> None:
    player, company = state.players[seat], state.company(seat)
    cards = spread(player.discards)
    gnats = 0 if not company else 2 if any(state.played(other).kind == "catch" for other in company) else 1
    powers.take_back(state, seat, cards, None, None)
    player.gnats += gnats
    if log is not None:
        log.append(Event(events.Rested(type="rested", seat=seat, cards=cards, gnats=gnats)))
    fired: list[Task] = []
    powers.fire_played(state, seat, fired)
    powers.fire_visible(state, seat, "rest", fired)
    powers.fire_visible(state, seat, "crowded rest" if company else "lone rest", fired)
    state.do_next(fired)


def other_actions(state: Position) -> None:
    """Purple actions that are no Leap, Rest or Catch. Then Catches that reach further say where they go."""
    if state.lookups.has_other_actions:
        for seat in state.playing("other"):
            powers.fire_played(state, seat, state.pending)
    if state.lookups.reaches:
        for seat in state.playing("catch"):
            powers.fire_played(state, seat, state.pending, aiming=True)


def squanders(state: Position, log: Log) -> None:
    """Afterwards only those whose catch succeeds still have an aim."""
    for seat, player in enumerate(state.players):
        if player.aim == NO_SPACE and state.played(seat).kind == "catch":
            player.aim = player.space
    catchers = _catchers(state)
    if len(catchers) < 2:
        return
    spoilt, losers = [], []
    for space in sorted({state.players[seat].aim for seat in catchers}):
        seats = [seat for seat in catchers if state.players[seat].aim == space]
        if len(seats) > 1:
            winners = [seat for seat in seats if powers.wins_squanders(state, seat)]
            if len(winners) == 1:
                _win_squander(winners[0], seats, space, log)
            else:
                _squander(state, seats, space, log)
                spoilt.append(space)
            losers += [seat for seat in seats if winners != [seat]]
    for space in spoilt:
        if state.board.pond[space] == state.config.cards.coupon or len(state.players) == 2:
            put_under(state, None, state.board.lift(space)[0], log)
    for seat in losers:
        state.players[seat].aim = NO_SPACE
        powers.fire_visible(state, seat, "squander", state.pending)


def _catchers(state: Position) -> list[int]:
    """In the reading order of the spaces that they aim at."""
    seats = [seat for seat, player in enumerate(state.players) if player.aim != NO_SPACE]
    if len(seats) < 2:
        return seats
    return [seat for space in range(len(state.board.pond)) for seat in seats if state.players[seat].aim == space]


def _win_squander(winner: int, seats: list[int], space: int, log: Log) -> None:
    if log is not None:
        log.append(Event(events.WonSquander(type="won_squander", seat=winner, seats=seats, space=space)))


def _squander(state: Position, seats: list[int], space: int, log: Log) -> None:
    reached = state.board.drop(state.lookups.beside[space], 1)
    if log is not None:
        card = state.board.pond[space]
        log.append(Event(events.Squandered(type="squandered", seats=seats, space=space, card=card, gnats_on=reached)))


def catches(state: Position, log: Log) -> None:
    """The cards are taken, then the powers act, then the catchers decide, and then those who played a frog."""
    catchers = []
    for seat in _catchers(state):
        player = state.players[seat]
        space, player.aim = player.aim, NO_SPACE
        if state.board.pond[space] != NO_CARD:
            card = lift(state, seat, space, log)
            catchers.append(Task(Step.SETTLE, seat, waiting=player.deciding))
            player.deciding = card
    for task in catchers:
        if state.played(task.seat).kind == "catch":
            powers.fire_played(state, task.seat, state.pending)
        powers.fire_caught(state, task.seat, state.players[task.seat].deciding, state.pending)
    for task in catchers:
        state.pending.append(task)
    for seat in range(len(state.players)):
        if state.played(seat).verb == "frog":
            state.pending.append(Task(Step.STACK_PLAYED, seat))


def lift(state: Position, seat: int, space: int, log: Log) -> int:
    """Take a space's card out of the pond, and give its gnats to a seat."""
    card, gnats = state.board.lift(space)
    state.players[seat].gnats += gnats
    if log is not None:
        log.append(Event(events.Caught(type="caught", seat=seat, space=space, card=card, gnats=gnats)))
    return card


def put_under(state: Position, seat: int | None, card: int, log: Log) -> None:
    state.board.under.append(card)
    if log is not None:
        log.append(Event(events.WentUnder(type="went_under", seat=seat, card=card)))


def decide(state: Position, task: Task, act: Act, log: Log) -> None:
    """Settle a caught card or a played frog."""
    seat, player = task.seat, state.players[task.seat]
    card, player.deciding = player.deciding, task.waiting
    fired: list[Task] = []
    if act.verb == "release":
        put_under(state, seat, card, log)
    elif act.verb == "hold":
        _hold(state, seat, card, log)
    elif act.verb == "hat":
        powers.fire_hat(state, seat, act.stack, fired)
        _take_hat(state, seat, act.card, act.stack, log)
    else:
        frogs, on_top = player.stacks[act.stack], act.verb == "place"
        player.set_stack(act.stack, [*frogs, card] if on_top else [card, *frogs])
        if log is not None:
            log.append(Event(events.Placed(type="placed" if on_top else "slid", seat=seat, card=card, stack=act.stack)))
        if on_top:
            powers.fire_stacked(state, seat, act.stack, fired)
    state.do_next(fired)


def _hold(state: Position, seat: int, card: int, log: Log) -> None:
    """If there is no room for it, the frog that has been held longest goes under the deck."""
    player = state.players[seat]
    displaced = powers.displaced_by_holding(state, player)
    if displaced != NO_CARD:
        player.give_up(0)
    if player.held == NO_CARD:
        player.held = card
    else:
        player.also_held = card
    if log is not None:
        log.append(Event(events.Held(type="held", seat=seat, card=card)))
    if displaced != NO_CARD:
        put_under(state, seat, displaced, log)


def _take_hat(state: Position, seat: int, hat: int, stack: int, log: Log) -> None:
    player, cards = state.players[seat], state.config.cards
    state.board.hats.remove(hat)
    player.set_hat(stack, hat)
    if NO_CARD not in player.hats and state.last_round is None:
        state.last_round = state.round + 1
    if log is not None:
        points = hat_points(cards, state.players, seat, stack)
        log.append(Event(events.HatTaken(type="hat_taken", seat=seat, hat=hat, stack=stack, points=points)))


def check_hands(state: Position, log: Log) -> None:
    """A player with nothing to choose takes back their whole discard pile."""
    for seat, player in enumerate(state.players):
        if not legal.can_select(state, player):
            powers.take_back(state, seat, spread(player.discards), None, log)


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
        if board.top:
            arrive(state, board.take_top(0), log)
        elif any(count > 0 for count in board.deck):
            return False
        elif board.under:
            arrive(state, board.under.pop(0), log)
        else:
            break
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
        perform.arrival(state, space, log)
