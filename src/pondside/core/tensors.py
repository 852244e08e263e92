"""Named arrays of 16-bit integers in the safetensors format: a JSON header, and then the numbers. It holds no code.

>>> tensors, notes = unpacked(packed({"bias": Tensor((2,), [7, -300])}, {"game": "toad"}))
>>> tensors["bias"], notes
(Tensor(shape=(2,), values=[7, -300]), {'game': 'toad'})
"""

import json
import struct
from collections.abc import Mapping
from math import prod
from typing import Final, NamedTuple

NOTES: Final = "__metadata__"
HEADER_SIZE: Final = struct.Struct("<Q")


class Tensor(NamedTuple):
    shape: tuple[int, ...]
    values: list[int]
    """Row by row."""


def packed(tensors: Mapping[str, Tensor], notes: Mapping[str, str]) -> bytes:
    header: dict[str, object] = {NOTES: dict(notes)}
    body = b""
    for name, (shape, values) in tensors.items():
        header[name] = {"dtype": "I16", "shape": shape, "data_offsets": [len(body), len(body) + 2 * len(values)]}
        body += struct.pack(f"<{len(values)}h", *values)
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)
    return HEADER_SIZE.pack(len(text)) + text + body


def unpacked(data: bytes) -> tuple[dict[str, Tensor], dict[str, str]]:
    """The tensors and the notes. Raises ValueError for anything but such a file."""
    try:
        start = HEADER_SIZE.size + HEADER_SIZE.unpack_from(data)[0]
        header = json.loads(data[HEADER_SIZE.size : start])
        notes = {key: str(note) for key, note in header.pop(NOTES).items()}
        tensors = {}
        for name, entry in header.items():
            (first, end), shape = entry["data_offsets"], tuple(entry["shape"])
            if entry["dtype"] != "I16" or not all(type(size) is int and size > 0 for size in shape):
                raise ValueError(name)
            tensors[name] = Tensor(shape, list(struct.unpack(f"<{prod(shape)}h", data[start + first : start + end])))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, struct.error):
        raise ValueError("it isn't a file of weights, or it is damaged") from None
    return tensors, notes
