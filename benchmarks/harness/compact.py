"""Reads a socket's messages in either form, as docs/protocol.md describes them."""

import zlib


class Inflater:
    """One socket's frames must all pass through one of these, in order."""

    def __init__(self) -> None:
        self._previous = b""

    def __call__(self, frame: str | bytes) -> str:
        if isinstance(frame, str):
            return frame
        self._previous = zlib.decompressobj(wbits=-15, zdict=self._previous).decompress(frame)
        return self._previous.decode()
