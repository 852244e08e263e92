"""One decision at an 80x24 terminal: what is shown, and what can be typed."""

from random import Random

import pytest

import pondside
from pondside.bots import NAMES
from pondside.core.picture import columns
from pondside.core.words import Voice
from pondside.games import GAMES
from tests.support.probes import PROBES
from tests.support.terminal import answer, decisions

TABLES = [(name, players, {}) for name in GAMES for players in range(2, 7)]
TABLES += [("top_frog", players, {"cards": "masquerade"}) for players in (4, 6)]
TABLES += [(name, 6, {"prefers": PROBES[name].hoarding}) for name in ("king_toad", "toad")]
TABLES += [("toad", 2, {"prefers": ("draw", "keep", "toad"), "preset": "totton"})]
LONG_NAMES = [f"{name} of the Long Reeds" for name in NAMES[:5]] + ["小蛙" * 10]


def some(found, count):
    """The last decisions, which are the most crowded, and others at random."""
    return found[-count:] + Random(0).sample(found, min(count, len(found)))


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_table_its_goal_and_its_moves_fit_the_screen_even_after_a_mistake(name, players, options):
    for number, (state, story) in enumerate(some(decisions(name, players, **options), 4)):
        menu = state.game.terminal().menu(state, 0, Voice(LONG_NAMES, 0))
        for rows in answer(state, "zzz", story=story, names=LONG_NAMES if number % 2 else NAMES)[1]:
            screen = "\n".join(rows)
            assert max(map(columns, rows)) <= 80, screen
            assert any(row.startswith(state.game.about["title"]) and "Goal: " in row for row in rows), screen
            assert all(offer.label in screen for offer in menu if not offer.actions[0].startswith("seat")), screen


@pytest.mark.parametrize(("name", "players", "options"), [table for table in TABLES if table[1] == 4])
def test_every_move_is_in_the_menu_and_is_taken_as_it_is_shown_or_written(name, players, options):
    for state, _ in some(decisions(name, players, **options), 2):
        terminal, voice = state.game.terminal(), Voice(NAMES, 0)
        covered = {action for offer in terminal.menu(state, 0, voice) for action in offer.actions}
        for (action,), label, _ in terminal.offers(state, 0, voice):
            assert action in covered or action.count("+") > 1
            assert answer(state, label.swapcase())[0] == answer(state, action)[0] == action


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_and_the_help_each_fit_a_screen_and_enter_brings_the_table_back(name):
    state, _ = decisions(name, 6)[-1]
    move, (_, rules, helped, table) = answer(state, "RULES", "help", "")
    assert (move, any(row.startswith("Goal: ") for row in rules)) == (None, True)
    assert ("Enter shows more." in rules + helped, any("look NAME" in row for row in helped)) == (False, True)
    assert any(row.startswith(state.game.about["title"]) for row in table)


def dealt(name, cards, **options):
    state = pondside.load(name, **options).new_state()
    for outcome in cards.split(", "):
        state.apply(pondside.CHANCE, state.game.parse_action(pondside.CHANCE, outcome))
    return state


@pytest.mark.parametrize(
    ("typed", "move"),
    [("1", "play 1"), ("2", None), ("5", None), ("K3", "king 3"), ("k,2", "king 2"), ("King Toad 4", "king 4")],
)
def test_a_number_in_king_toad_is_a_card(typed, move):
    state = dealt("king_toad", ", ".join(f"card {face}" for face in "1121213141K1"), starter=0)
    assert answer(state, *typed.split(","))[0] == move


def toad():
    """Seat 0 holds 10H QS, and may take 5S 6H 6C 10S."""
    faces = "10H 2C QS 3C 5S 4C 6H 7C 6C 8C 10S 9C"
    return dealt("toad", ", ".join(["seat 1", *(f"card {face}" for face in faces.split())]))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *[(typed, "take 5S") for typed in ("take 5♠", "5♠", "5♠\ufe0f", "5s", "5", "t 5S")],
        *[(typed, "take 6H") for typed in ("6h", "6,6♥", "take 6♥: 16 red, 2 black")],
        *[(typed, None) for typed in ("6", "1", "2", "4c", "discard 10h")],
        ("d", "draw"),
    ],
)
def test_toad_takes_a_card_however_it_is_written(typed, move):
    assert answer(toad(), *([typed] if ":" in typed else typed.split(",")))[0] == move


def test_toad_offers_a_false_call_last_and_a_true_one_first_and_q_is_a_queen_in_hand():
    state = toad()
    for action in ("take 10S", "card AH"):
        actor = state.first_due()
        state.apply(actor, state.game.parse_action(actor, action))
    assert answer(state, "q")[0] == "discard QS"
    for discard, order in (("keep", ["end", "toad"]), ("discard QS", ["toad", "end"])):
        after = state.clone()
        after.apply(0, state.game.parse_action(0, discard))
        offers = state.game.terminal().menu(after, 0, Voice(NAMES, 0))
        assert ([offer.label for offer in offers], "false" in offers[1].note) == (order, discard == "keep")


@pytest.mark.parametrize(
    ("legal", "typed", "move"),
    [
        (["leap north + gallop"], "n", "leap north"),
        (["leap north + gallop"], "leap n", "leap north"),
        (["leap north + gallop"], "N+g", "leap north + gallop"),
        (["leap north + gallop", "leap east + gallop"], "+ gallop,n", "leap north + gallop"),
        (["spend catch"], "catch", None),
        (["spend leap south"], "s", None),
        (["spend leap south", "spend catch"], "spend,leap south", "spend leap south"),
        (["place 2", "place 3"], "2", "place 2"),
    ],
)
def test_top_frog_takes_short_forms_and_never_spends_a_gnat_by_accident(legal, typed, move):
    found = [state for players in range(2, 7) for state, _ in decisions("top_frog", players)]
    state = next(s for s in found if set(legal) <= {s.game.action_name(0, action) for action in s.legal_actions(0)})
    assert answer(state, *typed.split(","))[0] == move


def test_a_cards_question_is_answered_by_naming_the_rival_the_space_or_the_card():
    verbs = set()
    for state, _ in [found for players in (4, 6) for found in decisions("top_frog", players, cards="masquerade")]:
        for move in state.game.moves(state, 0) if state.view(0)["phase"] == "ask" else []:
            if move["verb"] == "seat":
                typed = NAMES[move["card"]]
            else:
                typed = state.config.cards.label(move["points_at"]) if move["verb"] in ("river", "top") else ""
            verbs.add(move["verb"])
            assert answer(state, typed or move["action"].split()[-1], move["action"][-1])[0] == move["action"]
    assert len(verbs) > 1


def test_every_card_of_a_set_can_be_read_by_name():
    state, _ = decisions("top_frog", 6, cards="masquerade")[-1]
    terminal, view, catalogue = state.game.terminal(), state.view(0), state.game.catalogue()
    for card in [card for kind in ("frogs", "hats", "pads", "actions") for card in catalogue[kind][::3]]:
        lines = terminal.look(view, Voice(NAMES, 0), card["name"].upper(), 500)
        assert card["text"] in "".join(text for line in lines for text, _ in line)
    assert "take a frog from the river" in "\n".join(answer(state, "usher")[1][1])
