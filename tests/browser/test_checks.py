"""The other tests' means of checking a page can fail."""

from playwright.sync_api import expect

from tests.support import access
from tests.support.browser import PHONE

SPOIL = """() => {
    const add = (html, style) => {
        document.querySelector("main").insertAdjacentHTML("afterbegin", html);
        Object.assign(document.querySelector("main").firstChild.style, style);
    };
    add("<p>Faint</p>", { color: "#ccc", background: "#fff" });
    add("<button>Tiny</button>", { width: "40px", height: "40px", minWidth: 0, minHeight: 0 });
    add("<p>Wide</p>", { width: "340px", flex: "none" });
    add("<p>Wee</p>", { fontSize: "0.7rem" });
    add("<p>Shrunk</p>", { scale: 0.7 });
    add("<p>Fixed</p>", { fontSize: "16px" });
    add('<svg viewBox="0 0 200 40" width="100"><text y="30" font-size="20">Drawn</text></svg>', {});
    add('<svg width="40" height="40" aria-label="Rank"><g class="glyph" transform="scale(.2)"/></svg>', {});
    add('<svg><rect role="img" width="9" height="9"/></svg>', {});
}"""


def test_an_audit_finds_each_kind_of_fault_and_leaves_the_page_as_it_was(visit, server):
    page = (me := visit(f"{server.url}#BBBBBB", PHONE)).page
    me.sees("No way in")
    page.evaluate(SPOIL)
    before = page.inner_html("main")
    found = "\n".join(access.faults(page))
    for fault in ("color-contrast: <p", "40 x 40: Tiny", "at 320 px", "svg-img-alt: <rect"):
        assert fault in found
    for fault in ("11.2 px: Wee", "11.2 px: Shrunk", "200%: text of 16.0 px: Fixed", "10.0 px: Drawn", "10.0 px: Rank"):
        assert fault in found
    assert "100%: text of 16.0" not in found
    assert (page.inner_html("main"), page.viewport_size) == (before, PHONE["viewport"])


def test_what_is_only_announced_is_heard_and_not_seen(visit):
    me = visit()
    me.sees("Play now")
    me.page.locator("#announcer > *").first.evaluate("region => region.innerHTML = '<p>Croak</p>'")
    me.hears("Croak")
    expect(me.on_screen("Croak")).to_have_count(0)
