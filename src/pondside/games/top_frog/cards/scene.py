"""What a card can see beyond the frogs of its own stack. All of it is public, so no score can tell a secret."""

from typing import Final

from pondside.games.top_frog.cards.traits import FrogTraits


class Scene:
    """Seen from one stack, or from none: then `others` are all of the player's stacks."""

    def __init__(
        self, capped: bool, others: list[list[FrogTraits]], other_hats: int, gnats: int, rivals: list["Scene"]
    ) -> None:
        self.capped = capped
        self.others = others
        self.other_hats = other_hats
        self.gnats = gnats
        self.rivals = rivals
        self.place = 0
        """Where in the stack the frog that is being scored sits, from the bottom up."""

    def with_hat(self) -> "Scene":
        if self.capped:
            return self
        return CAPPED if self is BARE else Scene(True, self.others, self.other_hats, self.gnats, self.rivals)

    def at(self, place: int) -> "Scene":
        scene = Scene(self.capped, self.others, self.other_hats, self.gnats, self.rivals)
        scene.place = place
        return scene


# These two are all that a set needs whose cards look only at their own stacks.
BARE: Final = Scene(False, [], 0, 0, [])
CAPPED: Final = Scene(True, [], 0, 0, [])
