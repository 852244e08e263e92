import re

import pytest

from pondside import cardsets
from tests.support.card_files import MARSH

PIXELS_A_MILLIMETRE = 96 / 25.4
OVERFLOWING = """() => [...document.querySelectorAll(".card, .card header, .guide")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.innerText)"""


def test_the_sheets_print_at_card_size_on_a4_and_letter_and_the_longest_text_fits(browser):
    rows = [{**row, "copies": "1"} if row["type"] in ("frog", "lily pad") else row for row in cardsets.read(MARSH)]
    longest = {"name": "W" * 24, "credit": "Wordy " * 33}
    rows[2] |= {**longest, "points": "20", "effect": "counts as " + " or ".join("123456789")}
    rows += [
        {"type": "hat", **longest, "name": "W" * 22 + str(terms), "effect": ";".join(["1 per step"] * terms)}
        for terms in (2, 4, 8, 18)
    ]
    page = browser.new_page()
    page.set_content(cardsets.sheets(rows))
    block = page.locator(".cards").first.bounding_box()
    assert [block[side] / PIXELS_A_MILLIMETRE / 3 for side in ("width", "height")] == pytest.approx([63, 88], abs=0.1)
    assert page.evaluate(OVERFLOWING) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".sheet").count()
    page.close()
