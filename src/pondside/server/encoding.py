"""Turns messages into the bytes of WebSocket frames. What several sockets are sent in a row is encoded only once."""

import struct
import zlib
from functools import lru_cache
from typing import Final

from msgspec import Raw
from msgspec.json import Encoder, encode

from pondside.i18n import Phrase

COMPACT: Final = "pondside.deflate"
"""The subprotocol with which a client asks for compressed messages."""
SHORTEST_COMPRESSED: Final = 200
TEXT: Final = 0x81
BINARY: Final = 0x82
"""The first byte of a frame that holds a whole message."""


def _keyed_json(phrase: Phrase) -> object:
    if phrase.encoded is None:
        phrase.encoded = Raw(encode(phrase.keyed(), enc_hook=_keyed_json))
    return phrase.encoded


class JsonEncoder:
    """Remembers the latest message, which must not be changed once it has been sent."""

    def __init__(self, keys: bool = False) -> None:
        self._encode = Encoder(enc_hook=_keyed_json if keys else str).encode
        self._message: object = None
        self._text = "null"

    def __call__(self, message: object) -> str:
        if message is not self._message:
            self._message, self._text = message, self._encode(message).decode()
        return self._text


def _frame(kind: int, data: bytes) -> bytes:
    """A frame from a server, as in section 5.2 of RFC 6455."""
    if len(data) < 126:
        return struct.pack("!BB", kind, len(data)) + data
    if len(data) < 65_536:
        return struct.pack("!BBH", kind, 126, len(data)) + data
    return struct.pack("!BBQ", kind, 127, len(data)) + data


@lru_cache(maxsize=8)
def text_frame(text: str) -> bytes:
    return _frame(TEXT, text.encode())


@lru_cache(maxsize=8)
def _deflated_frame(text: str, previous: str) -> bytes:
    deflater = zlib.compressobj(1, wbits=-14, memLevel=5, zdict=previous.encode())
    return _frame(BINARY, deflater.compress(text.encode()) + deflater.flush())


class CompactFrames:
    """One socket's frames in the compact form: a long message is compressed with the one before as its dictionary.

    Unlike WebSocket's own compression, this keeps no compressor for each socket, and spectators can share a frame.
    A frame depends only on what this socket has been sent, so its size can't give away a secret of the game.
    """

    def __init__(self) -> None:
        self._previous = ""

    def __call__(self, text: str) -> bytes:
        # Compressed beside names that other people choose, a token could be guessed from the sizes of frames.
        if len(text) < SHORTEST_COMPRESSED or '"token":' in text:
            return text_frame(text)
        previous, self._previous = self._previous, text
        return _deflated_frame(text, previous)
