"""The guided first games."""

from typing import Final

from pondside.tables.lessons import king_toad, toad, top_frog
from pondside.tables.lessons.script import Lesson

LESSONS: Final[dict[str, Lesson]] = {"king_toad": king_toad.LESSON, "toad": toad.LESSON, "top_frog": top_frog.LESSON}
TEACHER_LEVEL: Final = "easy"
"""How the lesson's bot plays in the real game that follows."""
