"""The PDF is measured as a reader draws it."""

import html
import io
import json
import re
from collections import Counter

import numpy as np
import pypdfium2
import pytest
import typst
from PIL import Image
from scipy import ndimage

import pondside
from pondside import cardsets
from pondside.cardsets import printing
from pondside.cardsets.paper import lettering, typeset
from pondside.i18n import in_language, languages
from tests.support.card_files import MARSH

MM = 72 / 25.4
PIXELS = 5
"""To a millimetre."""
FROG = {"type": "frog", "colour": "pink", "weight": "3", "points": "2"}
SMALL = [
    {**FROG, "name": "Newt", "copies": "10"},
    {"type": "hat", "name": "Bowler", "copies": "3", "effect": "2 per pink"},
    {"type": "lily pad", "name": "Raft", "copies": "4", "effect": "1 per frog"},
]
"""For two players, who need three coupons and twelve action cards besides."""


def opened(rows, **options):
    made = printing.pdf(rows, **options)
    document = pypdfium2.PdfDocument(made.data)
    assert len(document) == made.pages
    return list(document)


def drawn(page):
    return np.asarray(page.render(scale=PIXELS / MM).to_pil().convert("RGB")).astype(int)


def frames(page, size):
    """The middles, in mm, of the dark outlines of this size, upright or on their sides."""
    found = []
    for down, across in ndimage.find_objects(ndimage.label(drawn(page).sum(axis=2) < 450, np.ones((3, 3)))[0]):
        if sorted((side.stop - side.start) / PIXELS for side in (down, across)) == pytest.approx(size, abs=0.5):
            found.append([(side.start + side.stop) / 2 / PIXELS for side in (across, down)])
    return found


def words(page, x=0, y=0, across=1000, down=1000):
    """In a box, given in mm by its middle and its size."""
    top = page.get_height() / MM - y
    box = (x - across / 2, top - down / 2, x + across / 2, top + down / 2)
    return " ".join(page.get_textpage().get_text_bounded(*(side * MM for side in box)).split())


def marks(line):
    """Where the cut marks cross a line of pixels, in mm."""
    return [(run.start + run.stop) / 2 / PIXELS for (run,) in ndimage.find_objects(ndimage.label(line < 600)[0])]


@pytest.mark.parametrize(
    ("paper", "bleed", "size", "on_a_page"),
    [
        ("a4", 0, (210, 297), 9),
        ("Letter", 0, (215.9, 279.4), 9),
        ("A4", 3, (210, 297), 8),
        ("letter", 5, (215.9, 279.4), 6),
    ],
)
def test_every_card_has_its_own_back_behind_it_and_the_same_way_up(paper, bleed, size, on_a_page):
    pages = opened(SMALL, paper=paper, bleed=bleed)
    assert [side / MM for page in pages for side in page.get_size()] == pytest.approx(size * len(pages), abs=0.01)
    assert len(pages) == 2 + 2 * -(-32 // on_a_page) + 1
    across, down = (88, 63) if bleed else (63, 88)
    right, up = (1, 0) if bleed else (0, 1)
    pairs = Counter()
    for front, back in zip(pages[2:-1:2], pages[3::2], strict=True):
        fronts, backs = frames(front, (57.4, 82.4)), frames(back, (53.8, 78.8))
        assert len(fronts) == len(backs)
        for x, y in fronts:
            assert pytest.approx([size[0] - x, y], abs=0.3) in backs
            top = words(front, x + 33 * right, y - 33 * up, 12 if bleed else 28, 28 if bleed else 12)
            foot = words(back, size[0] - (x - 30 * right), y + 30 * up, across - 70 * right, down - 70 * up)
            pairs[top.rstrip(" 12"), foot] += 1
    assert pairs == {
        ("pink", "Top Frog"): 10,
        ("COUPON", "Top Frog"): 3,
        ("PLAYER", "Top Frog"): 12,
        ("HAT", "Hat"): 3,
        ("LILY PAD", "Lily pad"): 4,
    }


@pytest.mark.parametrize("bleed", [0, 3])
def test_the_marks_cut_cards_of_63_by_88_mm_and_the_bleed_lies_outside_them(bleed):
    page = opened(SMALL, bleed=bleed, backs=False)[2]
    shades, middles = drawn(page).sum(axis=2), frames(page, (57.4, 82.4))
    for way, side in enumerate((88, 63) if bleed else (63, 88)):
        first = min(middle[1 - way] for middle in middles) - (151 - side) / 2
        margin = round((first - 4.5) * PIXELS)
        cuts = marks(shades[:, margin] if way else shades[margin])
        edges = [middle[way] + half for middle in middles for half in (-side / 2, side / 2)]
        assert all(pytest.approx(edge, abs=0.3) in cuts for edge in edges)
        assert all(pytest.approx(cut, abs=0.3) in edges for cut in cuts)
    x, y = middles[0]
    coloured_from = np.argmax(shades[round(y * PIXELS)] < 765) / PIXELS
    assert coloured_from == pytest.approx(x - (44 if bleed else 31.5) - bleed, abs=0.3)


def test_the_pdf_says_all_that_the_browsers_cards_say():
    rows = cardsets.read("masquerade")
    text = " ".join(map(words, opened(rows, backs=False)))
    catalogue = pondside.load("top_frog", players=6, cards=rows).catalogue()
    for face in (face for kind in ("frogs", "hats", "pads", "actions") for face in catalogue[kind]):
        assert face["name"] in text
        assert face["text"] in text
    assert "\N{MINUS SIGN}" in text


@pytest.mark.parametrize(
    ("purple", "tokens", "said"),
    [
        ([], {}, []),
        ([("leap", "go 2 spaces", 1)], {"North": 1, "East": 1, "South": 1, "West": 1}, ["direction token"]),
        (
            [("leap", "leap diagonally", 9)],
            dict.fromkeys(["Northeast", "Southeast", "Southwest", "Northwest"], 2),
            ["direction token"],
        ),
        ([("catch", "catch beside", 1)], {"Tongue 1": 1, "Tongue 2": 1}, ["tongue"]),
    ],
)
def test_purple_cards_bring_the_tokens_and_the_rules_that_they_need(purple, tokens, said):
    rows = [
        {"type": "action", "name": "Zip", "when": when, "effect": does, "copies": str(n)} for when, does, n in purple
    ]
    page = cardsets.sheets(SMALL + rows)
    assert Counter(re.findall(r'class="token (?:direction|tongue)".*?<title>(.*?)\.', page)) == tokens
    guide = " ".join(re.findall(">([^<]+)</text>", page.split('class="card')[0]))
    assert [piece for piece in ("direction token", "tongue") if piece in guide] == said


def test_the_html_page_holds_every_piece_for_the_most_players_that_the_set_supports():
    pieces = Counter(re.findall(r'class="(?:card|token) (\w+(?: extra)?)', cardsets.sheets(cardsets.read(MARSH))))
    assert pieces.pop("gnats") >= 38
    wanted = {"frog": 40, "coupon": 6, "hat": 6, "pad": 8, "action extra": 7, "action": 24, "pawn": 4, "whirlpool": 4}
    assert pieces == wanted


def test_users_text_stays_text_and_the_html_page_needs_no_other_file():
    name, flavour, title = "<script>{{7*7}}", '#panic("x") $a$ *b* \\ "><img>', "</title><i> #x"
    rows = [*SMALL, {**FROG, "name": name, "flavour": flavour}]
    page = cardsets.sheets(rows, title + "\udcff\x1b")
    assert re.findall(r'<script|<img|<link|<i>|url\((?!data:)|href="(?!#|data:)', page) == []
    for text in (html.unescape(page), " ".join(map(words, opened(rows, title=title + "\udcff\x1b")))):
        assert [each for each in (name, flavour, title) if each not in text] == []


def test_the_longest_texts_stay_inside_their_card_and_tiny_text_gets_a_warning():
    hat = {"type": "hat", "name": "W" * 24, "effect": ";".join(["1 per step"] * 18)}
    rows = [*SMALL, hat | {"flavour": "\N{CYRILLIC CAPITAL LETTER SHCHA}" * 200, "credit": "Wordy " * 85 + "end"}]
    assert "'WWWW" in printing.pdf(rows).warnings[0]
    page = next(page for page in opened(rows, backs=False) if "W" * 24 in words(page))
    inside = [words(page, x, y, 54, 80) for x, y in frames(page, (57.4, 82.4))]
    assert Counter("".join(inside).replace(" ", "")) == Counter(words(page).replace(" ", ""))
    assert "Wordy end" in next(text for text in inside if "W" * 24 in text)


def test_a_letter_that_no_font_has_gets_a_warning_that_names_the_card():
    names = ["Žába", "\N{HEBREW LETTER ALEF}\N{HEBREW LETTER BET}", "Odd \U0003fff0"]
    warnings = printing.pdf([*SMALL, *({**FROG, "name": name} for name in names)]).warnings
    assert [("U+3FFF0" in warning, "'Odd" in warning) for warning in warnings] == [(True, True)]


def test_a_line_keeps_the_direction_of_its_paragraph():
    hebrew = "\N{HEBREW LETTER ALEF}\N{HEBREW LETTER BET}" * 11
    frog = {**FROG, "name": hebrew, "power": "covered", "when": f"named {hebrew}", "effect": "gain 2 gnats"}
    assert re.findall('direction="rtl">(.*?)<', cardsets.sheets([*SMALL, frog])) == [hebrew]


def test_lines_break_between_words_and_between_chinese_characters():
    assert lettering.wrapped("one two three", lettering.width("one two") + 0.01) == ["one two", "three"]
    assert lettering.wrapped("古池や蛙。水の音", 4) == ["古池や", "蛙。水の", "音"]
    assert lettering.wrapped("ムシを「カード」に", 4) == ["ムシを", "「カー", "ド」に"]


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_the_html_page_is_wholly_in_the_chosen_language(language):
    rows = cardsets.read("masquerade")
    made = printing.html(rows, "masquerade", language=language.upper())
    page, english = html.unescape(made.data.decode()), html.unescape(cardsets.sheets(rows, "masquerade"))
    assert (f'<html lang="{language}">' in page, made.warnings) == (True, [])
    catalogue = pondside.load("top_frog", players=6, cards=rows).catalogue()
    for face in (face for kind in ("frogs", "hats", "pads", "actions") for face in catalogue[kind]):
        assert f">{in_language(face['label'], language)}</text>" in page
        assert in_language(face["text"], language) in page
    lines = [set(re.findall("<t(?:ext|itle)[^>]*>([^<]+)", each)) for each in (page, english)]
    alike = {line for line in lines[0] & lines[1] if re.search("[A-Z]|[a-z] [a-z]", line)}
    names = {in_language(face["label"], language) for kind in ("frogs", "hats", "actions") for face in catalogue[kind]}
    assert alike <= names | {"Pondside", "Banquet"}


def test_a_pdf_in_another_language_keeps_a_users_names():
    text = " ".join(map(words, opened([*SMALL, {**FROG, "name": "Pirate"}], language="de")))
    wanted = ["Pirate", "Bowler", "+2 pro rosa Frosch.", "Sprung Nord", "Eine Runde", "Top-Frosch", "KI-Modell"]
    assert [each for each in wanted if each not in text] == []


def test_japanese_is_printed_with_the_computers_font_or_else_refused():
    try:
        made = printing.pdf(SMALL, language="ja", backs=False)
    except ValueError as error:
        made = str(error)
    if isinstance(made, str):
        assert "fonts-noto-cjk" in made
        assert printing.pdf([*SMALL, {**FROG, "name": "カエル"}]).warnings
    else:
        assert made.warnings == []
        assert "ピンクのカエル" in "".join(map(words, pypdfium2.PdfDocument(made.data))).replace(" ", "")


def test_without_a_japanese_font_the_error_says_what_to_install(monkeypatch, tmp_path):
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[lettering.FONTS])
    monkeypatch.setattr(typeset, "_fonts", lambda: fonts)
    with pytest.raises(ValueError, match="apt install fonts-noto-cjk"):
        printing.pdf(SMALL, language="ja")
    with pytest.raises(ValueError, match="apt install fonts-noto-cjk"):
        printing.tabletop(SMALL, tmp_path, language="ja")
    assert list(tmp_path.iterdir()) == []
    assert printing.pdf(SMALL, language="fr").warnings == []


def test_an_export_names_its_pieces_in_the_chosen_language(tmp_path):
    saved, _ = printing.tabletop(SMALL, tmp_path, "Mine", language="es")
    names = {each["Nickname"] for each in json.loads(saved.read_bytes())["ObjectStates"]}
    assert saved.name == "top-frog-mine-es.json"
    assert names == {
        *("Ranas", "Cupones de sombrero", "Sombreros", "Nenúfares", "Jugador 1", "Jugador 2", "Remolino"),
        *("1 mosquito", "5 mosquitos", "Preparación y reglas"),
    }


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="language 'klingon'"):
        printing.html(SMALL, language="klingon")


def test_a_picture_is_shown_whole_on_each_copy_and_stored_once():
    file = io.BytesIO()
    Image.new("RGB", (400, 100), "#ff00ff").save(file, "png")
    pictures = {"wide.png": cardsets.Picture(file.getvalue(), "image/png")}
    rows = [SMALL[0] | {"image": "wide.png"}, *SMALL[1:]]
    magenta = (drawn(opened(rows, pictures=pictures)[2]) == (255, 0, 255)).all(axis=2)
    found = [magenta[box].shape for box in ndimage.find_objects(ndimage.label(magenta)[0])]
    assert [across / down for down, across in found] == pytest.approx([4] * 9, abs=0.1)
    page = cardsets.sheets(rows, pictures=pictures)
    assert (page.count("data:image/png"), page.count('href="#picture0"')) == (1, 10)
