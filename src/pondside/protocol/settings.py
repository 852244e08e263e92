"""What a host can set. Every command imports this for its help, so it loads nothing of the server."""

from dataclasses import dataclass, field
from typing import Final

KEEP_DAYS: Final = 90


@dataclass(frozen=True)
class Limits:
    """Those that `pondside serve --limit` can change. The defaults suit a class of 30 behind one address."""

    tables: int = 2000
    """In use at once."""
    new_tables: int = 600
    """An hour, from one address."""
    new_games: int = 1200
    """An hour, from one address."""
    guesses: int = 100
    """Wrong codes a minute, from one address."""
    daily_guesses: int = 2000
    """Wrong codes a day, from one address."""
    sockets: int = 100
    """Open at once, from one address."""
    messages: int = 40
    """A second, on one socket."""
    requests: int = 600
    """HTTP requests, new sockets, joins, lists and choices of cards a second, from one address."""
    work: int = 250
    """Milliseconds of the server's time a second, for one address while others are connected."""
    hints: int = 180
    """A minute, from one address."""
    uploads: int = 120
    """Card sets, records to replay, and fetches of a set's pictures, a minute from one address."""
    reviews: int = 300
    """An hour, from one address."""
    pictures: int = 500
    """Megabytes of card sets' pictures in the database."""


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    lan_url: str | None = None
    keep_days: int = KEEP_DAYS
    limits: Limits = field(default_factory=Limits)
