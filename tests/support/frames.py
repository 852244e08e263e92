from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.protocol import State
from websockets.uri import parse_uri


def payloads(frames):
    """What a client's WebSocket library makes of a server's frames: text or bytes."""
    client = ClientProtocol(parse_uri("ws://pond/"), state=State.OPEN)
    client.receive_data(b"".join(frames))
    return [frame.data.decode() if frame.opcode is Opcode.TEXT else frame.data for frame in client.events_received()]
