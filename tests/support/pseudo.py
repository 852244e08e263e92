"""A pseudo-language: English with every letter accented, and 40% longer. Plain letters on a page were never translated."""

import math
import re
from functools import cache
from string import ascii_letters

from fluent.syntax import FluentSerializer, ast

from tests.support.catalogues import FILES, entries, nodes

ACCENTED = str.maketrans(ascii_letters, "áþçðéƒĝĥíĵķĺḿñóṗɋŕšţúṽŵẋýžÁßÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ")
LONGER = 0.4

# Every text and label that the page ever holds, however briefly, except for what says that it isn't translated.
COLLECT = """window.plainWords = new Set();
{
    const LABELS = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "title", "alt", "placeholder"];
    const note = (text, part) => /[A-Za-z]{2}/.test(text ?? "") && part?.isConnected &&
        !part.closest("script, style, noscript, body [lang=en], [translate=no]") && plainWords.add(text);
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
        let scrolls = false;
        for (let box = part; box; box = box.parentElement) {
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") break;
            const hides = (overflow) => /hidden|clip/.test(overflow) || (box.matches("button") && box === part.closest("button"));
            const isWide = words.left < edge.left - 1.5 || words.right > edge.right + 1.5;
            const isTall = words.top < edge.top - slack || words.bottom > edge.bottom + slack;
            if ((isWide && (hides(style.overflowX) || !box.parentElement)) || (isTall && !scrolls && hides(style.overflowY))) {
                found.push(`"${text.data.trim()}" leaves ${box.localName}.${box.classList[0] ?? ""}`);
                break;
            }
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
    context.add_init_script(COLLECT)
