"""Makes a full state from a view, by dealing the lily pads and top cards that the seat hasn't seen."""

from random import Random

from pondside.core.dice import Dice
from pondside.games.top_frog.cards.model import NO_CARD
from pondside.games.top_frog.rules.phases import Phase, Stage
from pondside.games.top_frog.rules.pieces import NO_ACTION, Player, spread
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import NO_EFFECT, Step, Task
from pondside.games.top_frog.view import PendingTask, TopFrogSeat, TopFrogView


def _card(card: int | None) -> int:
    return NO_CARD if card is None else card


def _counts(cards: list[int], kinds: int) -> list[int]:
    counts = [0] * kinds
    for card in cards:
        counts[card] += 1
    return counts


def fill(state: TopFrogState, view: TopFrogView, rng: Random) -> TopFrogState:
    """Turn a new state into one that fits the view."""
    state.phase = Phase(view["phase"])
    state.round, state.last_round, state.ending = view["round"], view["last_round"], view["ending"]
    state.stage, state.pending = Stage(view["stage"]), [_task(state, task) for task in view["pending"]]
    board = state.board
    board.pond = [_card(space["card"]) for space in view["pond"]]
    board.gnats = [space["gnats"] for space in view["pond"]]
    board.river, board.deck, board.under = view["river"][:], view["deck"][:], view["under"][:]
    board.hats, board.supply = view["hats"][:], view["supply"][:]
    for number, (player, seat) in enumerate(zip(state.players, view["seats"], strict=True)):
        _copy(seat, player)
        player.choice = NO_ACTION if seat["play"] is None else state.game.parse_action(number, seat["play"]["action"])
    _deal_pads(state, view, rng)
    _deal_top(state, view, rng)
    return state


def _task(state: TopFrogState, task: PendingTask) -> Task:
    effect = NO_EFFECT if task["effect"] is None else state.config.cards.effects[task["effect"]]
    stack, rival, waiting = _card(task["stack"]), _card(task["rival"]), _card(task["waiting"])
    return Task(Step(task["step"]), task["seat"], effect, stack, rival, tuple(task["answers"]), waiting)


def _deal_top(state: TopFrogState, view: TopFrogView, rng: Random) -> None:
    if not view["top"]:
        return
    board = state.board
    board.top = tuple([top["card"] for top in view["top"] if top["card"] is not None])
    unseen = spread(board.below_top())
    rng.shuffle(unseen)
    board.top = tuple([unseen.pop() if top["card"] is None else top["card"] for top in view["top"]])
    board.top_seen_by = tuple([tuple(top["seen_by"]) for top in view["top"]])


def _copy(seat: TopFrogSeat, player: Player) -> None:
    player.space, player.gnats = seat["space"], seat["gnats"]
    player.hand = _counts(seat["hand"], len(player.hand))
    player.discards = _counts(seat["discards"], len(player.hand))
    player.stacks = [stack["frogs"][:] for stack in seat["stacks"]]
    player.hats = [_card(stack["hat"]) for stack in seat["stacks"]]
    player.held, player.pad, player.deciding = (
        _card(seat["held"]),
        _card(seat["pad"]),
        _card(seat["deciding"]),
    )
    player.also_held, player.aim = _card(seat["also_held"]), _card(seat["aim"])
    player.spent, player.keeps_played = seat["spent"], seat["keeps_played"]


def _deal_pads(state: TopFrogState, view: TopFrogView, rng: Random) -> None:
    unseen = [pad.copies for pad in state.config.cards.pads]
    for number, player in enumerate(state.players):
        shown = () if player.pad == NO_CARD else (player.pad,)
        player.offered = tuple(view["offered"]) if number == view["seat"] else shown
        for pad in player.offered:
            unseen[pad] -= 1
    pile, dice = spread(unseen), Dice(rng.getrandbits(32))
    all_kept = state.round > 0
    for player, seat in zip(state.players, view["seats"], strict=True):
        for _ in range(seat["pads_dealt"] - len(player.offered)):
            player.offered += (pile.pop(dice.below(len(pile))),)
        if all_kept and player.pad == NO_CARD:
            player.pad = player.offered[0]
