"""The research options, which shrink a game."""

from random import Random

import pytest

import pondside
from pondside.core.options import resolve
from pondside.core.words import Voice
from pondside.games import GAMES

VARIANTS = [
    ("king_toad", 2, {"copies": 1, "hand_size": 2}),
    ("king_toad", 5, {"copies": 1, "hand_size": 1}),
    ("king_toad", 3, {"copies": 3, "hand_size": 3}),
    ("toad", 2, {"pack_size": 4, "row_size": 0, "turn_limit": 2}),
    ("toad", 2, {"pack_size": 6, "hand_size": 1, "row_size": 0, "turn_limit": 3}),
    ("toad", 3, {"pack_size": 12, "row_size": 1, "turn_limit": 4}),
    ("toad", 4, {"pack_size": 10, "row_size": 2, "turn_limit": 4, "preset": "totton"}),
]


@pytest.mark.parametrize(("name", "players", "options"), VARIANTS)
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert:2", "master:2"])
def test_bots_play_a_variant_and_its_record_replays(name, players, options, level):
    game = pondside.load(name, players, **options)
    match = pondside.play(game, [pondside.make_bot(level, game, seat) for seat in range(players)], 1, 2000)
    again = pondside.restore(pondside.Record.from_json(match.record().to_json()))
    assert (again.state.is_over(), again.state.view(0)) == (True, match.state.view(0))
    state = game.new_state()
    for actor, action in match.actions:
        if actor != pondside.CHANCE:
            seen = state.perspective(actor)
            world = seen.sample(Random(0))
            assert (world.view(actor), game.strategy().reason(seen, action) != "") == (seen.view, True)
            assert game.picture(seen.view, Voice(match.names, actor))
        state.apply(actor, action)


def dealt(game):
    """The cards that chance may deal first, and the state once the deal is over."""
    state = game.new_state()
    state.apply(pondside.CHANCE, state.legal_actions(pondside.CHANCE)[0])
    pack = {game.action_name(pondside.CHANCE, card)[5:]: ways for card, ways in state.chance_weights()}
    while state.is_due(pondside.CHANCE):
        state.apply(pondside.CHANCE, state.legal_actions(pondside.CHANCE)[0])
    return pack, state.view(0)


def test_king_toad_deals_from_fewer_copies():
    pack, view = dealt(pondside.load("king_toad", copies=2, hand_size=3))
    assert (pack, len(view["hand"]), view["draw_pile"]) == (dict.fromkeys("1234K", 2), 3, 4)


def test_toad_deals_from_the_tens_and_fives_first():
    pack, view = dealt(pondside.load("toad", pack_size=6, hand_size=1, row_size=1))
    assert set(pack) == {"10H", "10S", "5H", "5D", "5C", "5S"}
    assert (len(view["hand"]), [len(row) for row in view["rows"]], view["reserve"]) == (1, [1, 1], 2)


@pytest.mark.parametrize(("name", "options"), [("king_toad", {"copies": 2}), ("toad", {"pack_size": 11})])
def test_a_pack_too_small_for_the_deal_is_refused(name, options):
    with pytest.raises(ValueError, match="the deal takes 12 cards"):
        pondside.load(name, **options)


@pytest.mark.parametrize("name", [name for name, kind in GAMES.items() if kind.research_options])
def test_research_options_are_in_no_lobby_and_no_usual_record(name):
    about = GAMES[name].about
    for option in GAMES[name].research_options:
        usual = {option["name"]: option["default"]}
        assert pondside.load(name, **usual).options == resolve(about["options"], about["presets"], {}, 2)
        with pytest.raises(ValueError, match="unknown option"):
            resolve(about["options"], about["presets"], usual, 2)
