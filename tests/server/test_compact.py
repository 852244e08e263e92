"""The compact form: the same messages in a quarter of the bytes, for the clients that ask."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect

from harness.compact import Inflater
from pondside.games import GAMES
from pondside.protocol.site import plain_json
from pondside.server.encoding import COMPACT, CompactFrames, JsonEncoder, text_frame
from tests.support.frames import payloads
from tests.support.room import play_out

SHORT = {"king_toad": {"tokens_to_win": 1}, "toad": {"lives": 1}, "top_frog": {"round_limit": 6}}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_arrives_unchanged_in_under_a_quarter_of_the_bytes(room, game):
    encode = JsonEncoder()

    def checked(message):
        assert encode(message) == plain_json(message)
        return encode(message)

    room.site.encode = checked
    devices = room.table(game, people=4, **SHORT[game])
    play_out(room, devices)
    for device in devices:
        frames = list(map(CompactFrames(), device.wire))
        assert list(map(Inflater(), payloads(frames))) == device.wire
        assert 4 * sum(map(len, frames)) < sum(map(len, device.wire))


def test_messages_longer_than_the_window_and_in_any_script_arrive_unchanged():
    texts = [json.dumps([f"{word} {n * 7919}" for n in range(9000)], ensure_ascii=False) for word in ("蛙", "🐸", "蛙")]
    assert list(map(Inflater(), payloads(map(CompactFrames(), texts)))) == texts


def test_a_frame_of_any_length_can_be_read():
    texts = ["x" * length for length in (0, 125, 126, 65_535, 65_536)]
    assert payloads(map(text_frame, texts)) == texts


def test_a_sockets_frames_do_not_depend_on_what_other_sockets_are_sent(room):
    ann, ben = devices = room.table("toad", lives=1)
    play_out(room, devices)
    alone, anns, bens = list(map(CompactFrames(), ann.wire)), CompactFrames(), CompactFrames()
    assert [(bens(other), anns(text))[1] for other, text in zip(ben.wire * 2, ann.wire, strict=False)] == alone


def test_only_a_client_that_asks_gets_binary_frames_and_never_with_its_token(server):
    async def first_frames(subprotocols):
        async with connect(server.socket_url, subprotocols=subprotocols, proxy=None) as socket:
            await socket.send('{"type": "hello"}')
            await socket.send('{"type": "create", "game": "toad", "name": "Ann", "lesson": true}')
            return socket.subprotocol, [type(await socket.recv()) for _ in ("welcome", "table", "game")]

    assert asyncio.run(first_frames(None)) == (None, [str, str, str])
    assert asyncio.run(first_frames(["other", COMPACT])) == (COMPACT, [str, bytes, bytes])
