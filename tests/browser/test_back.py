"""The browser's Back."""

from playwright.sync_api import expect

from tests.support.browser import PHONE


def test_back_closes_a_panel_and_leaves_the_table_only_when_none_is_open(visit):
    me = visit(device=PHONE)
    link = me.set_up("Toad")
    panel = me.page.get_by_role("dialog")
    for button in ("Rules", "Settings"):
        me.press(button)
        expect(panel).to_be_visible()
        me.page.go_back()
        expect(panel).to_have_count(0)
        assert me.page.url == link
    for _ in range(2):
        me.press("Rules")
        me.press("Close")
    me.press("Settings")
    me.page.reload()
    me.sees("Invite friends")
    me.page.evaluate("history.back()")
    me.sees("Play now")
