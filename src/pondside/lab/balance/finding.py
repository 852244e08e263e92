"""One thing that a balance report has to say."""

from typing import Literal, NamedTuple

Tone = Literal["problem", "unsure", "good", "fact"]


class Finding(NamedTuple):
    topic: str
    """The id of the report's section that shows it."""
    tone: Tone
    headline: str
    detail: str
