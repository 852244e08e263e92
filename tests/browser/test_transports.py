"""The protocol, as both transports must speak it: a real server's socket, and the static site's worker in a browser.

What needs several devices, or limits, is for servers alone.
"""

import json
import shutil
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from random import Random

import pytest
from websockets.sync.client import connect

import pondside
from harness.client import ROOMY
from harness.file_host import FileHost
from harness.server import Server
from pondside import cardsets
from pondside.protocol.files import replay_of
from tests.support.catalogues import as_phrase
from tests.support.http import fetch
from tests.support.static_site import OFFLINE, SitePerson

ROOT = Path(__file__).parents[2]
MARSH = (ROOT / "examples" / "marsh.csv").read_bytes()


class SocketLine:
    def __init__(self, server, closer):
        self.server, self.closer, self.socket = server, closer, None

    def connect(self):
        if self.socket:
            self.socket.close()
        self.socket = self.closer.enter_context(connect(f"{self.server.socket_url}?keys=1", proxy=None, max_queue=None))

    def write(self, text):
        self.socket.send(text)

    def read(self):
        return [self.socket.recv(120)]

    def fetch(self, address, body=None):
        status, headers, content = fetch(self.server, f"/{address}", "GET" if body is None else "POST", body)
        return status, headers["Content-Disposition"], content


class WorkerLine:
    """It takes the place of the page's own client on the real transport's worker."""

    def __init__(self, page):
        self.page = page
        page.evaluate("""() => {
            window.unread = [];
            const hear = workers[0].onmessage;
            workers[0].onmessage = ({ data }) => {
                unread.push(...(data.outcome?.messages.splice(0) ?? []));
                hear({ data });
            };
        }""")

    def connect(self):
        self.page.evaluate("workers[0].postMessage({ event: { type: 'hang_up' } })")
        self.fetch("")  # by its answer, all that the last connection said has come
        self.page.evaluate("unread = []")

    def write(self, text):
        self.page.evaluate("text => workers[0].postMessage({ event: { type: 'request', text } })", text)

    def read(self):
        self.page.wait_for_function("() => unread.length", polling=5)
        return self.page.evaluate("unread.splice(0)")

    def fetch(self, address, body=None):
        status, disposition, content = self.page.evaluate(
            """async ([address, text]) => {
                const body = text === null ? undefined : Uint8Array.fromHex(text).buffer;
                const late = new Promise((_, reject) => setTimeout(reject, 120_000, "no answer came"));
                const response = await Promise.race([(await theTransport()).fetch(address, body), late]);
                return [response.status, response.headers.get("Content-Disposition"), (await response.bytes()).toHex()];
            }""",
            [address, None if body is None else body.hex()],
        )
        return status, disposition, bytes.fromhex(content)


class Caller:
    def __init__(self, line):
        self.line, self.ids, self.fetch, self.token = line, count(1), line.fetch, None
        self.reconnect()

    def reconnect(self, hello=True):
        self.line.connect()
        self.last, self.replies = {}, {}
        if hello:
            self.must("hello", token=self.token)
            self.token = self.last["welcome"]["token"]

    def until(self, holds):
        while not holds():
            for message in map(json.loads, self.line.read()):
                self.last[message["type"]] = message
                if message["type"] in ("ok", "refused"):
                    self.replies[message["id"]] = message.get("why", "ok")

    def send(self, kind, **fields):
        number = next(self.ids)
        self.line.write(json.dumps({"type": kind, "id": number, **fields}))
        self.until(lambda: number in self.replies)
        return self.replies[number]

    def must(self, kind, **fields):
        assert self.send(kind, **fields) == "ok", self.last["refused"]

    def post(self, address, body):
        status, _, content = self.fetch(address, body)
        assert status == 200, content
        return json.loads(content)

    def open_table(self, game, *bots, **options):
        self.must("create", game=game, name="Ann", bots=list(bots), options=options)
        self.must("set_rules", pace="instant", reflexes=False)
        return self.last["table"]["code"]

    def due(self):
        """The first sight with a decision, or None at the end."""

        def sights():
            return [
                sight for sight in self.last["game"]["sights"] if sight["decision"] and not self.last["game"]["race"]
            ]

        self.until(lambda: self.last["game"]["ending"] or sights())
        return next(iter(sights()), None)


@pytest.fixture(scope="module", params=["socket", "worker"])
def line(request, browser, site_folder, tmp_path_factory):
    with ExitStack() as closer:
        if request.param == "socket":
            folder = tmp_path_factory.mktemp("transports")
            yield SocketLine(closer.enter_context(Server(folder, *ROOMY, "--limit=messages=100000")), closer)
            return
        host = closer.enter_context(FileHost(tmp_path_factory.mktemp("transports")))
        shutil.copytree(site_folder, host.folder)
        me = SitePerson(browser, host.url, thinks=True)
        closer.enter_context(closing(me.context))
        me.sees(OFFLINE)
        yield WorkerLine(me.page)


@pytest.fixture
def ann(line):
    return Caller(line)


def test_hello_comes_first_and_once(ann):
    assert ann.send("hello") == "not_now"
    ann.reconnect(hello=False)
    assert [ann.send(kind) for kind in ("list", "ping", "hello", "list")] == ["not_now", "ok", "ok", "ok"]
    assert [game["name"] for game in ann.last["welcome"]["games"]] == list(pondside.games.GAMES)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("nonsense", "malformed"),
        ('{"type": "dance"}', "malformed"),
        ('{"type": "join", "code": 1}', "malformed"),
        ("[" * 5000, "malformed"),
        ('{"type": "join", "code": "BBBBBB"}', "no_table"),
        ('{"type": "start"}', "not_now"),
        (" " * 9000, "limit"),
    ],
    ids=lambda value: value.strip()[:20],
)
def test_a_bad_message_is_refused_and_the_connection_goes_on(ann, text, why):
    ann.line.write(text)
    assert (ann.send("ping"), ann.replies[None]) == ("ok", why)


def test_a_move_counts_once_can_be_taken_back_and_is_there_after_a_reconnection(ann):
    code = ann.open_table("top_frog")
    ann.must("sit", name="Zoë")
    ann.must("start")
    sight = ann.due()
    move = {"decision": sight["decision"], "action": sight["moves"][0]["action"]}
    assert ann.send("act", **{**move, "action": "dance"}) == "illegal"
    assert [ann.send("act", **move), ann.send("act", **move)] == ["ok", "ok"]
    views = [sight["view"] for sight in ann.last["game"]["sights"]]

    ann.reconnect()
    ann.must("join", code=code)
    assert ([sight["view"] for sight in ann.last["game"]["sights"]], ann.last["game"]["waiting"]) == (views, [1])
    ann.must("take_back", decision=ann.last["game"]["sights"][1]["take_back"]["decision"])
    assert (ann.send("act", **move), ann.last["game"]["waiting"], ann.due()["moves"]) == ("ok", [0, 1], sight["moves"])


def test_a_hint_is_a_legal_move(ann):
    ann.open_table("top_frog", "easy")
    ann.must("start")
    ann.must("hint", decision=ann.due()["decision"])
    assert ann.due()["hint"][0]["action"] in [move["action"] for move in ann.due()["moves"]]


def test_a_game_against_every_level_ends_and_only_then_has_a_record(ann):
    ann.open_table("top_frog", *(level["name"] for level in ann.last["welcome"]["bots"][:4]), round_limit=1)
    ann.must("start")
    ann.must("list")
    assert ann.last["games"]["games"][0]["record"] is None
    rng = Random(0)
    while sight := ann.due():
        assert ann.send("act", decision=sight["decision"], action=rng.choice(sight["moves"])["action"]) in (
            "ok",
            "stale",
        )
    status, disposition, text = ann.fetch(ann.last["game"]["ending"]["record"])
    assert (status, disposition.startswith('attachment; filename="top_frog-')) == (200, True)
    assert pondside.restore(pondside.Record.from_json(text)).state.is_over()
    assert ann.fetch("records/nothing.json")[0] == ann.fetch("nothing")[0] == 404
    assert ann.post("reviews?seat=0", text)["seat"] == 0
    assert "seat must be" in ann.post("reviews?seat=9", text)["faults"][0]["message"]


@pytest.mark.parametrize("game", pondside.games.GAMES)
def test_a_released_record_replays_exactly_as_it_does_here(ann, game):
    record = (ROOT / "tests" / "fixtures" / "format-1" / f"{game}.json").read_bytes()
    assert ann.post("replays", record) == json.loads(json.dumps(replay_of(record)))
    assert ann.post("replays", record[:-20])["faults"]


def test_sentences_come_as_keys_on_a_connection_that_asks_for_them(ann):
    assert ann.last["welcome"]["bots"][0]["summary"] == {"key": "table-bot-random"}
    assert ann.send("check_name", name="") == "malformed"
    assert ann.last["refused"]["reason"] == {"key": "table-name-length", "args": {"most": 20}}


@pytest.mark.parametrize(
    ("address", "body", "key"),
    [
        ("records/nothing.json?", None, "upload-no-record"),
        ("pictures/nothing.zip?", None, "upload-no-pictures"),
        ("replays?", b"[]", "upload-record-unfit"),
        ("reviews?seat=0&", b'{"format": 99}', "upload-record-newer"),
        ("card-sets?", b"%PDF", "upload-kind-pdf"),
    ],
)
def test_a_file_is_answered_in_english_unless_its_address_asks_for_keys(ann, address, body, key):
    (status, _, plain), (keyed_status, _, keyed) = (ann.fetch(address + query, body) for query in ("", "keys=1"))
    assert (keyed_status, key.encode() in keyed, b'"key"' in plain) == (status, True, False)
    assert json.loads(keyed, object_hook=as_phrase) == json.loads(plain)


def test_a_file_that_is_nested_too_deeply_is_refused_and_the_next_is_read(ann):
    """In a browser it ends the second worker, and another takes its place."""
    answer = json.loads(ann.fetch("replays", b"[" * 100_000)[2])
    assert answer.keys() & {"faults", "detail"}
    assert "ticket" in ann.post("card-sets", MARSH)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_our_cards_come_as_a_file_that_is_taken_back(ann, ending):
    status, disposition, file = ann.fetch(f"card-sets/pondside.{ending}")
    assert (status, disposition) == (200, f'attachment; filename="pondside.{ending}"')
    assert ann.post("card-sets?name=ours", file)["cards"]["players"] == cardsets.check(file)[1]


def test_a_shipped_set_is_chosen_by_name(ann):
    ann.open_table("top_frog", "easy")
    ann.must("choose_cards", name="masquerade")
    ann.must("start")
    assert (ann.last["table"]["cards"]["shipped"], bool(ann.due()["moves"])) == ("masquerade", True)


def test_a_card_set_is_checked_and_then_played(ann):
    assert "'hat'" in ann.post("card-sets", MARSH + b"hta,Top\n")["faults"][0]["suggestion"]
    answer = ann.post("card-sets?name=mar%C3%A9.csv", MARSH.decode().encode("utf-16"))
    ann.open_table("top_frog", "easy")
    assert [ann.send("choose_cards", ticket=ticket) for ticket in ("old", answer["ticket"])] == ["stale", "ok"]
    ann.must("start")
    assert ann.last["table"]["cards"]["name"] == "maré.csv"
