"""A decision that other seats make at the same time, unseen."""

from abc import abstractmethod

from pondside.core.bot import SearchProblem
from pondside.core.native import mypyc_attr
from pondside.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class SealedProblem(SearchProblem):
    """Gives the search what it needs to find a random mix of moves that the other seats can't exploit."""

    @abstractmethod
    def rivals(self) -> list[int]:
        """The seats that choose at the same time, and whose choice bears on this one. With none, nothing is mixed."""

    @abstractmethod
    def options(self, rival: int) -> list[int]:
        """The sealed choices that are worth a rival's thought: one at least."""

    @abstractmethod
    def outcome(self, world: State, choices: dict[int, int], luck: int) -> list[float]:
        """Every seat's chance of winning the whole game after these choices, by seat, judged from one try.

        A due seat that is left out chooses as it usually would. The world is left as it was.
        """

    def trust(self) -> float:
        """How often a rival is taken to choose as usual, and not to be outguessing this seat."""
        return 0.4
