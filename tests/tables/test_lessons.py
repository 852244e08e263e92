"""The guided first games."""

import pytest

import pondside
from pondside.core.lesson import Lesson, Tip, you
from pondside.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES)


def learner(room, game, name="Ann"):
    device = room.device()
    device.must("create", game=game, name=name, lesson=True)
    return device


def follow(room, device, moves=1000, ponder=0):
    """Make the suggested moves, and give the tips that were shown."""
    tips = {}
    for _ in range(2000):
        tips[device.game["lesson"]["number"]] = device.game["lesson"]
        if device.game["ending"] or not moves:
            return list(tips.values())
        race = device.game["race"]
        if device.sight["suggested"] and device.outcome():
            room.clock.run(max(ponder, race["go_in_ms"] / 1000 + 1 if race else 0))
            assert device.act(device.sight["suggested"]) in ("ok", None)
            moves -= 1
        else:
            assert race or not device.moves
            room.clock.run(0.25)
    raise AssertionError("the lesson didn't end")


def events(room, device):
    device.must("list")
    address, log = device.last["games"]["games"][0]["record"], []
    pondside.restore(room.site.registry.record(address[len("records/") : -len(".json")]), log)
    return [event.in_full() for event in log]


@pytest.mark.parametrize(
    ("game", "taught"),
    [
        ("king_toad", "played called raced drew kept round_won"),
        ("toad", "took discarded declined declared life_lost life_regained game_won"),
        ("top_frog", "leapt rested squandered caught placed hat_taken spent got gained arrived scored"),
    ],
)
def test_following_the_suggestions_wins_a_real_game_and_shows_every_tip(room, game, taught):
    ann = learner(room, game)
    tips = follow(room, ann)
    assert [tip["number"] for tip in tips] == list(range(1, tips[0]["of"] + 1))
    assert [(line["seat"], line["won"]) for line in ann.game["ending"]["result"]["standings"]] == [
        (0, True),
        (1, False),
    ]
    assert set(taught.split()) <= {event["type"] for event in events(room, ann)}


@each_game
def test_a_lesson_takes_about_three_minutes_at_eight_seconds_a_move(room, game):
    follow(room, learner(room, game), ponder=8)
    assert 120 < room.clock.now() < 240


def test_every_king_toad_tip_has_a_picture_and_names_the_bot_as_it_is_called(room):
    tips = follow(room, learner(room, "king_toad", name="Lily"))
    assert all(tip["picture"] for tip in tips)
    assert tips[1]["says"] == "After 1 comes 2. It's Moss's turn."


def test_another_move_gets_a_kind_answer_and_changes_nothing(room):
    ann = learner(room, "king_toad")
    heard = ann.game
    assert (ann.act("king 1"), ann.game) == ("lesson", heard)
    assert ann.last["refused"]["reason"] == "Good try! Save that for a real game. Tap your 1."
    assert (ann.act("play 4"), ann.act("play 1"), ann.sight["take_back"]) == ("illegal", "ok", None)


def test_a_lessons_race_waits_for_the_learner_even_with_reflexes_off(room):
    ann = learner(room, "king_toad")
    ann.must("set_rules", reflexes=False)
    follow(room, ann, moves=5)
    room.clock.run(600)
    assert (ann.sight["suggested"], ann.act("pass"), ann.act("slap")) == ("slap", "lesson", None)
    room.clock.run(0.1)
    assert (ann.outcome(), ann.view["top"]) == ("ok", "4")


@each_game
def test_a_lesson_goes_on_after_a_restart_at_every_step(rooms, path, game):
    room = rooms(path)
    ann = learner(room, game)
    for _ in range(sum(line.actor == 0 for line in GAMES[game].lesson.lines)):
        follow(room, ann, moves=1)
        room.clock.run(1)
        before = (ann.game["lesson"], ann.view, ann.sight["suggested"])
        ann = ann.again(room := rooms(path))
        assert (ann.game["lesson"], ann.view, ann.sight["suggested"]) == before
    assert ann.game["ending"]


def test_a_lesson_that_was_rewritten_meanwhile_goes_on_as_an_ordinary_game(rooms, path, monkeypatch):
    ann = learner(rooms(path), "king_toad")
    monkeypatch.setattr(GAMES["king_toad"], "lesson", Lesson({}, Tip("All new."), you("draw")))
    ann = ann.again(rooms(path))
    assert (ann.game["lesson"], ann.act("king 1")) == (None, "ok")


@each_game
@pytest.mark.parametrize("moves", [1, 1000])
def test_start_leads_on_to_a_real_game_with_the_usual_options_and_cards(room, game, moves):
    ann = learner(room, game)
    follow(room, ann, moves)
    ann.must("start")
    usual = pondside.load(game)
    assert (ann.game["lesson"], ann.sight["suggested"], ann.seats("bot")) == (None, None, [None, "easy"])
    playing = room.site.registry.tables[ann.code].controller.live.match.game
    assert (playing.options, playing.card_rows()) == (usual.options, usual.card_rows())


def test_a_lesson_brings_its_own_bot(room):
    assert room.device().send("create", game="toad", name="Ann", lesson=True, bots=["expert"]) == "malformed"
