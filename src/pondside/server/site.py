"""What all of a server's connections share."""

from collections import Counter

from pondside.server.limits import Allowance
from pondside.server.settings import Settings
from pondside.tables.hall import Hall
from pondside.tables.services import Services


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
