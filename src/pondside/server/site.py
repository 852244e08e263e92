"""What all of a server's connections share."""

from collections import Counter
from dataclasses import dataclass, field

from pondside.server.limits import Allowance, Limits
from pondside.tables.hall import Hall
from pondside.tables.services import Services

KEEP_DAYS = 90


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    lan_url: str | None = None
    keep_days: int = KEEP_DAYS
    limits: Limits = field(default_factory=Limits)


class Site:
    def __init__(self, services: Services, settings: Settings) -> None:
        self.settings = settings
        self.clock = clock = services.clock
        limits = settings.limits
        self.hall = Hall(services, limits.tables, settings.keep_days)
        self.new_tables = Allowance(clock, limits.new_tables, 3600)
        self.new_games = Allowance(clock, limits.new_games, 3600)
        self.guesses = Allowance(clock, limits.guesses, 60)
        self.requests = Allowance(clock, limits.requests, 1)
        self.sockets: Counter[str] = Counter()
