"""Works out which move a person means."""

from collections import defaultdict
from collections.abc import Iterable

from pondside.core.errors import did_you_mean, shown
from pondside.core.notation import normalised, squeezed
from pondside.core.state import State
from pondside.core.terminal import Offer, Terminal
from pondside.core.words import listed


class NoSuchMove(ValueError):
    """The answer is no move of this game."""


class Answers:
    """For one decision. With `script`, the answers come from a pipe, where a number counts down the list of moves."""

    def __init__(
        self, terminal: Terminal, state: State, seat: int, offers: list[Offer], menu: list[Offer], script: bool
    ) -> None:
        self._terminal, self._state, self._seat, self._script = terminal, state, seat, script
        self._labels = {offer.actions[0]: offer.label for offer in offers}
        self._spellings = [*terminal.spellings(state, seat)]
        self._spellings += [(offer.label, action) for offer in offers + menu for action in offer.actions]
        self._meanings: dict[str, list[str]] = defaultdict(list)
        entries = [(f"{offer.label} {offer.note}", action) for offer in offers + menu for action in offer.actions]
        for text, action in self._spellings + entries:
            self._meanings[squeezed(text)].append(action)
        self._in_doubt: list[str] = []

    def is_move(self, answer: str) -> bool:
        """Whether it is the whole name or spelling of a legal move."""
        return bool(self._legal(self._meanings.get(squeezed(answer), [])))

    def meant(self, answer: str) -> str:
        """The name of a legal move. A ValueError says what is wrong with the answer, or asks which move it was."""
        in_doubt, self._in_doubt = self._in_doubt, []
        named = [action for action in self._labels if normalised(action) == answer]
        found = named or self._scripted(answer) or self._completing(answer, in_doubt) or self._spelled(answer)
        if len(found) > 1 and all(action.startswith(f"{found[0]} +") for action in found[1:]):
            return found[0]
        if len(found) > 1:
            self._in_doubt = found
            some = [self._labels[action] for action in found[:8]] + ["another"] * (len(found) > 8)
            raise ValueError(f"Which one: {listed(some, 'or')}?")
        if not found:
            guess = did_you_mean(answer, self._labels.values())
            raise NoSuchMove(f"There is no move {shown(answer)}{guess}. Type help for what you can type.")
        return found[0]

    def _legal(self, actions: Iterable[str]) -> list[str]:
        wanted = set(actions)
        return [action for action in self._labels if action in wanted]

    def _scripted(self, answer: str) -> list[str]:
        if not self._script:
            return []
        if answer.lstrip("-").isdecimal() and (answer == "1" or not self._terminal.numbered_cards):
            places = {str(place): action for place, action in enumerate(self._labels, 1)}
            if answer not in places:
                raise ValueError(f"Choose a number from 1 to {len(places)}.")
            return [places[answer]]
        begun = [action for action in self._labels if normalised(action).startswith(answer)]
        return begun if len(begun) == 1 else []

    def _completing(self, answer: str, in_doubt: list[str]) -> list[str]:
        """After "Which one?", what tells them apart is enough."""
        words = [self._labels[action].split() for action in in_doubt]
        telling = [[word for word in own if any(word not in other for other in words)] for own in words]
        return [
            action
            for action, own in zip(in_doubt, telling, strict=True)
            if any(_abbreviates(answer, " ".join(own[first:])) for first in range(len(own)))
            or squeezed(answer) == squeezed(action.partition(" ")[2])
        ]

    def _spelled(self, answer: str) -> list[str]:
        """The whole spelling of an illegal move is refused, and not taken for the start of another."""
        key = squeezed(answer)
        meanings = self._meanings.get(key, [])
        if legal := self._legal(meanings):
            return legal
        begun = self._legal(action for action in self._labels if key and squeezed(action).startswith(key))
        if begun and not meanings:
            return begun
        if whole := meanings or [name for name in self._state.game.notation(self._seat).names if squeezed(name) == key]:
            why = self._terminal.refusal(self._state.view(self._seat), whole[0])
            raise ValueError(f"{shown(answer)} isn't legal now. {why or 'Choose from the list.'}")
        return self._legal(action for text, action in self._spellings if _abbreviates(answer, text))


def _abbreviates(answer: str, text: str) -> bool:
    """Word by word, as "t 5s" does "take 5S". A number is never the start of a longer one."""
    typed, words = ([squeezed(word) for word in normalised(each).split()] for each in (answer, text))
    return len(typed) <= len(words) and all(
        short and (short == word if short.isdecimal() else word.startswith(short))
        for short, word in zip(typed, words, strict=False)
    )
