"""Carries out the effects of frogs and purple cards."""

from pondside.core.events import Event, Log
from pondside.games.top_frog import events
from pondside.games.top_frog.cards import effects
from pondside.games.top_frog.cards.effects import Effect
from pondside.games.top_frog.cards.model import BASIC_CARDS, NO_CARD, Frog
from pondside.games.top_frog.cards.scoring import all_hold
from pondside.games.top_frog.layout import Landing
from pondside.games.top_frog.notation import STACKS, Act
from pondside.games.top_frog.rules.pieces import Player, spread
from pondside.games.top_frog.rules.position import Position


def landing(state: Position, player: Player, act: Act) -> Landing:
    """Where a selected leap ends, given its cards and the player's visible powers."""
    leap = state.lookups.landings[act.number]
    return (leap.wrapping if wraps(state, player) else leap.plain)[player.space]


def wraps(state: Position, player: Player) -> bool:
    """Whether a visible power makes every edge a whirlpool."""
    for stack in range(STACKS):
        top = player.showing(stack)
        if top != NO_CARD and state.lookups.wraps[top]:
            return True
    return False


def allows(frog: Frog, other: Frog | None) -> bool:
    """Whether the other frog involved is one that this frog's power asks for."""
    wanted = frog.power.other
    return wanted is None or (other is not None and wanted.matches(other))


def fire_visible(state: Position, seat: int, moment: str, log: Log, caught: Frog | None = None) -> None:
    player = state.players[seat]
    for stack in range(STACKS):
        top = player.showing(stack)
        if top != NO_CARD and state.lookups.moments[top] == moment:
            frog = state.config.cards.frogs[top]
            if allows(frog, caught):
                _fire(state, seat, frog.power.effects, frog.name, stack, log)


def fire_played(state: Position, seat: int, log: Log) -> None:
    """The purple cards of a selection whose action has succeeded."""
    for number in state.played(seat).cards:
        if number >= len(BASIC_CARDS):
            card = state.config.cards.actions[number]
            _fire(state, seat, card.effects, card.name, -1, log)


def fire_stacked(state: Position, seat: int, stack: int, log: Log) -> None:
    """A frog has gone on top of a stack: the covered power below it, then its own placed power."""
    frogs, cards = state.config.cards.frogs, state.players[seat].stacks[stack]
    top, below = frogs[cards[-1]], frogs[cards[-2]] if len(cards) > 1 else None
    if below is not None and below.power.kind == "covered" and allows(below, top):
        _fire(state, seat, below.power.effects, below.name, stack, log)
    if top.power.kind == "placed" and allows(top, below):
        _fire(state, seat, top.power.effects, top.name, stack, log)


def fire_arrival(state: Position, space: int, log: Log) -> None:
    board = state.board
    if not state.lookups.arrives[board.pond[space]]:
        return
    frog = state.config.cards.frogs[board.pond[space]]
    for effect in frog.power.effects:
        if effect.form == effects.DROP:
            _drop(state, spaces(state, effect, space), effect.amount, frog.name, [], log)
        else:
            sources = [other for other in spaces(state, effect, space) if other != space and board.gnats[other]]
            _drop(state, [space], board.take_gnats(sources), frog.name, sources, log)


def take_back(state: Position, seat: int, cards: list[int], source: str | None, log: Log) -> None:
    player = state.players[seat]
    for card in cards:
        player.take_back(card)
    if cards and log is not None:
        log.append(Event(events.TookBack(type="took_back", seat=seat, cards=cards, source=source)))


def spaces(state: Position, effect: Effect, here: int) -> list[int]:
    """The spaces that an effect's place means."""
    fixed = state.lookups.around.get(effect.what)
    if fixed is not None:
        return fixed[here]
    cards, pond = state.config.cards, state.board.pond
    if effect.what == "on coupons":
        return [space for space, card in enumerate(pond) if card == cards.coupon]
    return [
        space
        for space, card in enumerate(pond)
        if card not in (NO_CARD, cards.coupon) and effect.frogs.matches(cards.frogs[card])
    ]


def taken_back(state: Position, player: Player, effect: Effect) -> list[int]:
    """The discards that an effect would bring back."""
    discards = spread(player.discards)
    if effect.form == effects.TAKE_BACK_ONE:
        return [card for card in discards if card == state.config.cards.action_named[effect.what]]
    if effect.what == "all":
        return discards
    return [card for card in discards if card in state.lookups.of_kind(effect.what)]


def _fire(state: Position, seat: int, fired: tuple[Effect, ...], source: str, stack: int, log: Log) -> None:
    player, cards = state.players[seat], state.config.cards
    for effect in fired:
        if effect.conditions and not all_hold(effect.conditions, cards.stack(player.stacks[stack]), False):
            continue
        if effect.form in (effects.GAIN, effects.GAIN_PER):
            times = 1 if effect.per is None else effect.per.of(cards.stack(player.stacks[stack]), False)
            _gain(state, seat, effect.amount * times, source, None, [], log)
        elif effect.form == effects.LOSE:
            _lose(state, seat, min(effect.amount, player.gnats), source, log)
        elif effect.form in (effects.STEAL, effects.STEAL_AROUND):
            others = [other for other in range(len(state.players)) if other != seat]
            for victim in state.company(seat) if effect.form == effects.STEAL else others:
                stolen = min(effect.amount, state.players[victim].gnats)
                state.players[victim].gnats -= stolen
                _gain(state, seat, stolen, source, victim, [], log)
        elif effect.form == effects.COLLECT:
            sources = [space for space in spaces(state, effect, player.space) if state.board.gnats[space]]
            _gain(state, seat, state.board.take_gnats(sources), source, None, sources, log)
        elif effect.form == effects.DROP:
            _drop(state, spaces(state, effect, player.space), effect.amount, source, [], log)
        elif effect.form == effects.GET:
            _get(state, seat, cards.action_named[effect.what], source, log)
        elif effect.form in (effects.TAKE_BACK, effects.TAKE_BACK_ONE):
            take_back(state, seat, taken_back(state, player, effect), source, log)
        elif effect.form == effects.KEEP:
            player.keeps_played = True
            if log is not None:
                log.append(Event(events.KeepsPlayed(type="keeps_played", seat=seat, source=source)))


def _gain(
    state: Position, seat: int, gnats: int, source: str, victim: int | None, sources: list[int], log: Log
) -> None:
    state.players[seat].gnats += gnats
    if gnats and log is not None:
        gained = events.Gained(
            type="gained", seat=seat, gnats=gnats, source=source, from_seat=victim, from_spaces=sources
        )
        log.append(Event(gained))


def _lose(state: Position, seat: int, gnats: int, source: str, log: Log) -> None:
    state.players[seat].gnats -= gnats
    if gnats and log is not None:
        log.append(Event(events.Lost(type="lost", seat=seat, gnats=gnats, source=source)))


def _drop(state: Position, aimed: list[int], gnats: int, source: str, sources: list[int], log: Log) -> None:
    reached = state.board.drop(aimed, gnats)
    if reached and gnats and log is not None:
        dropped = events.Dropped(type="dropped", spaces=reached, gnats=gnats, source=source, from_spaces=sources)
        log.append(Event(dropped))


def _get(state: Position, seat: int, card: int, source: str, log: Log) -> None:
    left = state.board.supply[card] > 0
    if left:
        state.board.supply[card] -= 1
        state.players[seat].hand[card] += 1
    if log is not None:
        log.append(Event(events.Got(type="got" if left else "none_left", seat=seat, card=card, source=source)))
