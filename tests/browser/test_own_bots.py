"""The host's own bots, and the master, in the lobby."""

from pathlib import Path

from playwright.sync_api import expect

from harness.server import Server
from tests.support.browser import PHONE

EXAMPLE = Path(__file__).parents[2] / "examples" / "thrifty.py"


def test_a_hosts_bot_is_in_the_list_of_levels_only_for_its_games(visit, tmp_path):
    (tmp_path / "thrifty.py").write_text(EXAMPLE.read_text())
    with Server(tmp_path, "--bot", "Thrifty=thrifty:Thrifty") as server:
        me = visit(server.url, PHONE)
        expect(me.page.get_by_role("radio", name="Expert")).to_be_visible()
        expect(me.page.get_by_text("Thrifty")).to_have_count(0)
        me.set_up("King Toad", bots=1)
        levels = me.page.get_by_role("combobox", name="Lily's level")
        levels.select_option("Thrifty")
        me.page.reload()
        expect(levels).to_have_value("Thrifty")
        me.press("Toad")
        expect(levels).to_have_value("normal")
        expect(levels.get_by_role("option", name="Thrifty")).to_have_count(0)
        me.context.close()


def test_the_master_can_be_chosen_on_the_start_page_and_in_the_lobby(visit):
    me = visit(device=PHONE)
    me.page.get_by_role("radio", name="Master").check()
    me.page.reload()
    expect(me.page.get_by_role("radio", name="Master")).to_be_checked()
    me.set_up("Top Frog", bots=1)
    levels = me.page.get_by_role("combobox", name="Lily's level")
    levels.select_option("master")
    me.page.reload()
    expect(levels).to_have_value("master")
