"""Checks that the page on show is open to everyone."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

KEEP_REAL_TIMEOUT = "window.realTimeout = setTimeout.bind(window)"
"""A script for the start of each page: axe needs a clock that runs, even where a test has stopped the page's."""

SETTLE = """() => document.getAnimations().forEach((animation) => {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
})"""

# Without the backdrop, axe can measure text against the water's own colour.
# The bare shapes in drawings are most of a board's elements. No rule applies to them, so they are set aside too.
RUN_AXE = """async (tags) => {
    const backdrop = document.querySelector(".backdrop");
    const isBare = (part) => !part.matches("a, text, title, foreignObject, [role], [tabindex]") &&
        !part.getAttributeNames().some((name) => name.startsWith("aria-"));
    const drawings = [...document.querySelectorAll("svg:not(svg svg)")]
        .filter((drawing) => [...drawing.querySelectorAll("*")].every(isBare))
        .map((drawing) => [drawing, new DocumentFragment()]);
    backdrop.hidden = true;
    for (const [drawing, aside] of drawings) aside.append(...drawing.childNodes);
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
    for (const [drawing, aside] of drawings) drawing.append(aside);
    backdrop.hidden = false;
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a[href], input, select, summary, [role=button]")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert], [hidden]"))
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([control, box]) => `${box.width} x ${box.height}: ${control.ariaLabel ?? control.textContent}`)"""

# Text in a drawing is as large as it is drawn, and a card's rank, which is a shape, as large as type of its height.
# Text outside drawings and the rules' pictures must grow with the user's text size too.
SMALL_TEXT = """() => {
    const GLYPH_SIZE = 50, rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const scale = (part) => !part ? 1 : (parseFloat(getComputedStyle(part).scale) || 1) * scale(part.parentElement);
    const hasWords = (part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim());
    return [...document.querySelectorAll("body :not(svg *), text, tspan, .glyph")]
        .filter((part) => part.matches("input, select, .glyph") || hasWords(part))
        .filter((part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen, .collage"))
        .flatMap((part) => {
            const size = part.matches(".glyph") ? GLYPH_SIZE : parseFloat(getComputedStyle(part).fontSize);
            const drawn = part.getScreenCTM?.();
            const shown = size * (drawn ? Math.hypot(drawn.a, drawn.b) : scale(part));
            const name = part.textContent.trim() || part.closest("[aria-label]")?.ariaLabel;
            const least = drawn || part.closest(".rule .picture") ? 12 : 0.75 * rem;
            return shown < least - 0.05 ? [`text of ${shown.toFixed(1)} px: ${name}`] : [];
        });
}"""

TOO_WIDE = """(width) => [document.documentElement, ...document.querySelectorAll("body :not(svg *)")]
    .filter((box) => !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
    .filter((box) => box.scrollWidth > (box.parentElement ? box.clientWidth : width))
    .map((box) => `${box.localName}.${box.className} is ${box.scrollWidth} wide, because of ` +
        [...box.querySelectorAll("*")].filter((part) => part.getBoundingClientRect().right > width + 0.5)
            .filter((part) => !part.closest("svg")).slice(0, 4).map((part) => `${part.localName}.${part.className}`))"""

TOO_TALL = """() => [...document.querySelectorAll("html, .board")]
    .filter((box) => box.scrollHeight > box.clientHeight)
    .map((box) => `${box.localName}.${box.className} needs ${box.scrollHeight} px of ${box.clientHeight}`)"""


def faults(page):
    """Every axe violation, small target, small text and sideways scroll on the screen."""
    return small_targets(page) + misfits_when_resized(page) + violations(page)


def violations(page):
    """What axe finds against WCAG 2.2 AA and its own best practices."""
    if not page.evaluate("'axe' in window"):
        source = AXE.read_text(encoding="utf-8")
        page.evaluate(f"(setTimeout => {{ {source}\n}})(realTimeout)")
    page.evaluate(SETTLE)
    return page.evaluate(RUN_AXE, TAGS)


def small_targets(page):
    page.evaluate(SETTLE)
    return page.evaluate(SMALL_TARGETS)


def small_text(page):
    """Text under 12 px, or under three quarters of the user's text size. A game's cover is only decoration."""
    return page.evaluate(SMALL_TEXT)


def misfits_when_resized(page):
    """What scrolls sideways or is too small to read: as the page is, at 320 px, and with text at 200%."""
    size, found = page.viewport_size, []
    for width, text in [(size["width"], "100%"), (320, "100%"), (size["width"], "200%")]:
        page.set_viewport_size({**size, "width": width})
        page.evaluate("size => document.documentElement.style.fontSize = size", text)
        page.evaluate(SETTLE)
        found += [f"at {width} px and {text}: {box}" for box in page.evaluate(TOO_WIDE, width) + small_text(page)]
    page.evaluate("document.documentElement.style.fontSize = ''")
    return found


def misfits_on_its_side(page):
    """What is too tall, and each small target or text, on a small and a large phone that have been turned."""
    size, found = page.viewport_size, []
    for width, height in [(640, 360), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        page.locator("html[data-sideways] .board").wait_for()
        misfits = small_targets(page) + small_text(page) + page.evaluate(TOO_TALL)
        found += [f"at {width} x {height}: {fault}" for fault in misfits]
    page.set_viewport_size(size)
    page.locator("html:not([data-sideways])").wait_for()
    return found
