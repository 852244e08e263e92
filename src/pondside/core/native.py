"""Hints for mypyc, which compiles the engine. They do nothing where it is interpreted, and need no library.

An `i64` wraps only when compiled, so keep every value within 63 bits.
"""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from typing import TYPE_CHECKING

__all__ = ["i64", "is_compiled", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(*attributes, **settings):
        return lambda decorated: decorated


def is_compiled() -> bool:
    """Whether the engine that is imported runs as machine code."""
    spec = find_spec("pondside.core.state")
    return spec is not None and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))
