"""Top Frog as one seat sees it. Only lily pads, sealed choices and looks at the deck are secret."""

from typing import Literal, NotRequired, TypedDict, cast

from pondside.games.top_frog.cards.model import NO_CARD, ActionKind, frog_points_at
from pondside.games.top_frog.events import Ending, Play, Score
from pondside.games.top_frog.notation import STACKS
from pondside.games.top_frog.rules import questions
from pondside.games.top_frog.rules.phases import Phase
from pondside.games.top_frog.rules.pieces import NO_ACTION, spread
from pondside.games.top_frog.rules.score import hat_points, scene, score
from pondside.games.top_frog.rules.state import TopFrogState
from pondside.games.top_frog.rules.tasks import Step, Task
from pondside.games.top_frog.text.questions import in_english

PhaseName = Literal[
    "pawns", "pond", "hats", "river", "pads", "refill", "peek", "keep_pad", "select", "regain", "decide", "ask", "over"
]
AnswerKind = Literal["yes", "option", "seat", "space", "stack", "their stack", "river", "top", "regain"]


class Stack(TypedDict):
    frogs: list[int]
    """From the bottom up."""
    hat: int | None
    hat_points: int
    frog_points: NotRequired[list[int]]
    """What each frog scores now. It is left out where no frog has an end power."""


class Space(TypedDict):
    card: int | None
    gnats: int


class Regain(TypedDict):
    seat: int
    kind: ActionKind


class Question(TypedDict):
    """What an effect is asking. The answers are the seat's legal moves."""

    seat: int
    source: str
    """The name of the card."""
    effect: str
    asks: str
    kind: AnswerKind
    """The verb of the answers, apart from any `no`."""
    rival: int | None
    """The rival that an earlier answer chose."""
    frog: int | None
    """The frog that an earlier answer chose, to move or to swap for."""


class PendingTask(TypedDict):
    """Something that is still to happen in this stage of the round. See `rules.tasks.Task`."""

    step: str
    seat: int
    effect: int | None
    stack: int | None
    rival: int | None
    answers: list[int]
    waiting: int | None


class TopCard(TypedDict):
    card: int | None
    """Known only to those who have looked."""
    seen_by: list[int]


class TopFrogSeat(TypedDict):
    space: int
    gnats: int
    hand: list[int]
    """Anyone can work it out from the open discard pile. It includes a choice that is still sealed."""
    discards: list[int]
    held: int | None
    also_held: int | None
    stacks: list[Stack]
    """The first is on the lily pad."""
    pads_dealt: int
    pad: int | None
    """Known to its owner, and to everyone at the end."""
    play: Play | None
    """Known to its owner, and to everyone from the reveal to the clean-up."""
    spent: bool
    keeps_played: bool
    deciding: int | None
    aim: int | None
    """The space on which it is about to catch."""
    score: Score
    """With the lily pad's points only where the pad is known."""


class TopFrogView(TypedDict):
    """Cards are places in the catalogue's lists."""

    seat: int | None
    phase: PhaseName
    round: int
    round_limit: int
    last_round: int | None
    ending: Ending | None
    pond: list[Space]
    river: list[int]
    """The card that enters the pond next is first."""
    deck: list[int]
    """How many of each card are among the shuffled ones."""
    under: list[int]
    hats: list[int]
    supply: list[int]
    regains: list[Regain]
    deciders: list[int]
    question: Question | None
    stage: str
    pending: list[PendingTask]
    top: list[TopCard]
    """The deck's first cards, as far as anyone has looked. They are counted in `deck` too."""
    seats: list[TopFrogSeat]
    offered: list[int]
    """The lily pads that this seat was dealt."""
    hat_offers: list[list[int]]
    """For each hat on display, what it would score on each of this seat's stacks; empty for a spectator."""


def _card(card: int) -> int | None:
    """The rules use -1 for no card, and likewise for no space, stack or rival. A view has None."""
    return None if card == NO_CARD else card


def view(state: TopFrogState, seat: int | None) -> TopFrogView:
    """Written as plain dicts: calling a TypedDict is slow when compiled."""
    board = state.board
    return {
        "seat": seat,
        "phase": state.phase.value,
        "round": state.round,
        "round_limit": state.config.round_limit,
        "last_round": state.last_round,
        "ending": state.ending,
        "pond": [{"card": _card(card), "gnats": board.gnats[space]} for space, card in enumerate(board.pond)],
        "river": board.river.copy(),
        "deck": board.deck.copy(),
        "under": board.under.copy(),
        "hats": board.hats.copy(),
        "supply": board.supply.copy(),
        "regains": [_regain(task) for task in state.pending if task.regains()],
        "deciders": [task.seat for task in state.pending if task.settles()],
        "question": _question(state, state.pending[0]) if state.phase is Phase.ASK else None,
        "stage": state.stage.value,
        "pending": [_task(task) for task in state.pending],
        "top": [_top_card(state, place, seat) for place in range(len(board.top))],
        "seats": [_seat(state, other, other == seat) for other in range(len(state.players))],
        "offered": [] if seat is None else list(state.players[seat].offered),
        "hat_offers": [] if seat is None else _hat_offers(state, seat),
    }


def _regain(task: Task) -> Regain:
    return {"seat": task.seat, "kind": "rest" if task.step is Step.REGAIN_REST else "catch"}


def _question(state: TopFrogState, task: Task) -> Question:
    acts = state.config.actions.acts
    effect, given = task.effect, [acts[answer] for answer in task.answers]
    verbs = [acts[answer].verb for answer in questions.answers(state, task) if acts[answer].verb != "no"]
    rival = given[0].card if given and given[0].verb == "seat" else None
    owner = state.players[task.seat if rival is None else rival]
    does, asks = in_english(effect, len(given))
    return {
        "seat": task.seat,
        "source": effect.source,
        "effect": does,
        "asks": asks,
        "kind": cast(AnswerKind, verbs[0]),
        "rival": rival,
        "frog": owner.showing(given[-1].card) if given and given[-1].verb != "seat" else None,
    }


def _task(task: Task) -> PendingTask:
    return {
        "step": task.step.value,
        "seat": task.seat,
        "effect": _card(task.effect.number),
        "stack": _card(task.stack),
        "rival": _card(task.rival),
        "answers": list(task.answers),
        "waiting": _card(task.waiting),
    }


def _top_card(state: TopFrogState, place: int, seat: int | None) -> TopCard:
    seen_by = list(state.board.top_seen_by[place])
    return {"card": state.board.top[place] if seat in seen_by else None, "seen_by": seen_by}


def _hat_offers(state: TopFrogState, seat: int) -> list[list[int]]:
    cards, players = state.config.cards, state.players
    stacks = [cards.stack(frogs) for frogs in players[seat].stacks]
    scenes = [scene(cards, players, seat, stack).with_hat() for stack in range(STACKS)]
    return [[cards.hats[hat].score(stacks[n], scenes[n]) for n in range(STACKS)] for hat in state.board.hats]


def _stack(state: TopFrogState, seat: int, number: int) -> Stack:
    cards, players = state.config.cards, state.players
    frogs, hat = players[seat].stacks[number], players[seat].hats[number]
    stack: Stack = {"frogs": frogs.copy(), "hat": _card(hat), "hat_points": hat_points(cards, players, seat, number)}
    if any(cards.frogs[frog].has_terms for frog in frogs):
        faces, seen = cards.stack(frogs), scene(cards, players, seat, number)
        stack["frog_points"] = [frog_points_at(faces, seen, place) for place in range(len(frogs))]
    return stack


def _seat(state: TopFrogState, seat: int, own: bool) -> TopFrogSeat:
    cards, players = state.config.cards, state.players
    player = players[seat]
    pad_known = own or state.phase is Phase.OVER
    play_known = player.choice != NO_ACTION if own else state.is_revealed()
    return {
        "space": player.space,
        "gnats": player.gnats,
        "hand": spread(player.hand),
        "discards": spread(player.discards),
        "held": _card(player.held),
        "also_held": _card(player.also_held),
        "stacks": [_stack(state, seat, number) for number in range(STACKS)],
        "pads_dealt": len(player.offered),
        "pad": _card(player.pad) if pad_known else None,
        "play": state.play(player.choice) if play_known else None,
        "spent": player.spent,
        "keeps_played": player.keeps_played,
        "deciding": _card(player.deciding),
        "aim": _card(player.aim),
        "score": score(cards, players, seat, pad_known),
    }
