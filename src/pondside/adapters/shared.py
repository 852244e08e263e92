"""What both adapters need."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from pondside.core.options import whole_number
from pondside.core.state import State

MAX_STEPS: Final = 20_000
"""Games can in theory run forever, so an environment stops one after this many steps."""


def checked_cap(max_steps: object) -> int:
    return whole_number("max_steps", max_steps, 1, 10**9)


def is_sealed(state: State, seat: int, action: int) -> bool:
    """Where several seats are due: whether a legal action is a sealed choice, and not a public step before one."""
    trial = state.clone()
    trial.apply_unchecked(seat, action)
    return not trial.is_due(seat)


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'install Pondside with its {extra} extra, as in: pip install ".[{extra}]"'
        raise ModuleNotFoundError(f"{error}; {advice}", name=error.name) from error
