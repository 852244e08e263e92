"""A pseudo-language: English with every letter accented, and 40% longer. So plain letters were never translated."""

import math
import re
from functools import cache
from string import ascii_letters

from fluent.syntax import FluentSerializer, ast

from pondside import bots
from tests.support import room
from tests.support.browser import RESULT
from tests.support.catalogues import FILES, entries, nodes
from tests.support.wired import NO_LUCK, STEP_MS

ACCENTED = str.maketrans(ascii_letters, "áþçðéƒĝĥíĵķĺḿñóṗɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ")
LONGER = 0.4

# Every text and label that the page ever holds, however briefly, except for what says that it isn't translated.
COLLECT = """window.plainWords = new Set();
{
    const LABELS = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder"];
    const note = (text, part) => /[A-Za-z]{2}/.test(text ?? "") && part?.isConnected &&
        !part.closest("script, style, noscript, code, body [lang=en], [translate=no]") && plainWords.add(text);
    const read = (node) => {
        if (node instanceof Text) return note(node.data, node.parentElement);
        if (node instanceof Element) LABELS.forEach((name) => note(node.getAttribute(name), node));
    };
    const readAll = (node) => (read(node), node.childNodes.forEach(readAll));
    new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) => {
        if (type === "childList") addedNodes.forEach((node) => document.body?.contains(node) && readAll(node));
        else read(target);
    })).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: LABELS });
}"""

# Text that leaves the screen sideways, its own button, or a box that hides the rest. An ellipsis is no accident.
CLIPPED = """() => {
    const [texts, range, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
    for (let text; (text = texts.nextNode()); ) {
        const part = text.parentElement;
        if (!/\\p{L}{2}/u.test(text.data) || part.closest(".unseen, .collage, option, [data-playing]")) continue;
        if (!part.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        range.selectNode(text);
        const words = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(part).fontSize) / 2;
        let scrolls = false, button = part.closest("button");
        for (let box = part; box; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") break;
            const hides = (overflow) => /hidden|clip/.test(overflow) || box === button;
            const isWide = words.left < edge.left - 1.5 || words.right > edge.right + 1.5;
            const isTall = words.top < edge.top - slack || words.bottom > edge.bottom + slack;
            const cutsSideways = isWide && (hides(style.overflowX) || !box.parentElement);
            if (cutsSideways || (isTall && !scrolls && hides(style.overflowY))) {
                found.push(`"${text.data.trim()}" leaves ${box.localName}.${box.classList[0] ?? ""}`);
                break;
            }
            if (style.position === "absolute") button = null; // a tag may hang over its button's edge
            scrolls ||= /auto|scroll/.test(style.overflowY);
        }
    }
    return found;
}"""


def pseudo(text):
    def longer(word):
        more = math.floor(len(word[0]) * LONGER + 0.5)
        return (word[0] + word[0].lower()[len(word[0]) - more :]).translate(ACCENTED)

    return re.sub("[A-Za-z]+", longer, text)


def in_pseudo(selector):
    """A selector with its quoted words as the pseudo-language has them."""
    return re.sub('"[^"]+"', lambda words: pseudo(words[0]), selector)


@cache
def catalogue():
    tree = ast.Resource([entry.clone() for file in FILES for entry in entries("en", file)])
    for text in nodes(tree, ast.TextElement):
        text.value = pseudo(text.value)
    return FluentSerializer().serialize(tree)


def speak_pseudo(context):
    """Has a browser take the pseudo-language for English."""
    context.route("**/assets/language-en-*.txt", lambda route: route.fulfill(body=catalogue()))
    context.add_init_script(COLLECT + NO_LUCK)


class Reader:
    """Works a page that is in the pseudo-language, and notes each clipped text that it meets."""

    def __init__(self, person):
        self.person, self.page, self.clipped = person, person.page, set()

    def look(self):
        self.clipped |= set(self.page.evaluate(CLIPPED))

    def sees(self, text):
        self.person.sees(pseudo(text))
        self.look()

    def press(self, name):
        button, link = (self.page.get_by_role(role, name=pseudo(name)) for role in ("button", "link"))
        button.or_(link).first.tap()
        self.look()

    def peek(self, button):
        """Open a panel, and close it again."""
        self.press(button)
        self.page.locator("dialog[open]").wait_for()
        self.look()
        self.page.keyboard.press("Escape")
        self.page.locator("dialog[open]").wait_for(state="detached")

    def play(self, table, selectors):
        """At a `Wired` table, whose luck and clocks are the same in every run, tap what is wanted until the end."""
        result, wanted = in_pseudo(RESULT), [in_pseudo(selector) for selector in selectors]
        for _ in range(600):
            table.settle()
            if found := self.person.first_of([result, *wanted]):
                self.look()
                if found == result:
                    return
                table.room.clock.run(2 * STEP_MS / 1000)  # a race's tap can't arrive sooner than it says it was made
                self.person.use(self.page.locator(found))
                table.settle()
            table.run(3 * STEP_MS)
        raise AssertionError(f"the game didn't end:\n{self.page.inner_text('body')}")

    def faults(self):
        """Each text that was clipped, and each that was left in English."""
        names = "|".join([*room.NAMES, *bots.NAMES])
        allowed = re.compile(rf"https?://\S+|\b(Pondside|{names}|[A-Z\d]{{6}})\b")
        texts = self.page.evaluate("[...plainWords]")
        return sorted(self.clipped) + [text for text in texts if re.search("[A-Za-z]{2}", allowed.sub("", text))]
