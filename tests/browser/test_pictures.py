"""A card set's own pictures, from the upload to the replay."""

import re
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from pondside.protocol.limits import MAX_CARD_SET
from tests.support.browser import DESKTOP, PHONE, play_out
from tests.support.card_files import LANTERNS, as_picture, lanterns, parts, zipped

UPLOAD = "Upload a CSV or xlsx set"
POND = '[aria-label="The pond"] img'
SIZES = "async (images) => Promise.all(images.map((i) => i.decode().then(() => [i.naturalWidth, i.naturalHeight])))"
DROP = {"items": [], "files": [str(LANTERNS)], "dragOperationsMask": 1}


def give(me, button, files):
    with me.page.expect_file_chooser() as chooser:
        me.press(button)
    chooser.value.set_files(files)


def as_file(data):
    return {"name": "Lanterns.zip", "mimeType": "application/zip", "buffer": data}


def sizes(me, selector):
    me.page.locator(selector).first.wait_for()
    return me.page.locator(selector).evaluate_all(SIZES)


def fetched(me):
    return [address for address in me.requests if "/pictures/" in address]


def turned_photo():
    """As a camera stores one that was held upright."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return as_picture(size=(800, 600), kind="jpeg", exif=exif)


def test_everyone_sees_the_pictures_and_fetches_them_alike(visit):
    me = visit(device=PHONE)
    link = me.set_up("Top Frog", 1, **{"Round limit": 1})
    give(me, UPLOAD, as_file(lanterns("Lanterns/")))
    me.sees("13 pictures")
    me.audit()
    me.press("Start the game")
    tv = visit(link.replace("#", "#/screen/"))
    assert sizes(me, POND) == sizes(tv, POND) == [[400, 300]] * 6
    me.page.locator(".pads button").first.click(button="right")
    expect(me.page.get_by_role("dialog")).to_contain_text(re.compile("Two moons|No two alike"))
    me.press("Close")
    play_out("Top Frog", [me])
    assert fetched(me) == fetched(tv) == fetched(tv)[:1]
    me.page.get_by_role("link", name="Replay and review").click()
    me.page.get_by_role("slider").wait_for()
    me.page.reload()
    assert sizes(me, POND) == [[400, 300]] * 6


@pytest.mark.parametrize("way", ["folder", "drop", "large zip"])
def test_the_page_shrinks_a_folder_or_a_large_zip(visit, way, tmp_path):
    me = visit(device=DESKTOP)
    me.set_up("Top Frog")
    if way == "folder":
        give(me, "Upload a folder", LANTERNS)
    elif way == "drop":
        me.button(UPLOAD).scroll_into_view_if_needed()
        box, browser = me.button(UPLOAD).bounding_box(), me.context.new_cdp_session(me.page)
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 9, "y": box["y"] + 9, "data": DROP})
    else:
        with zipfile.ZipFile(path := tmp_path / "lanterns.zip", "w") as archive:
            for name, data in parts(lanterns(boatman=as_picture(size=(2000, 1800), kind="bmp"))).items():
                archive.writestr(name, data)
        assert path.stat().st_size > MAX_CARD_SET
        give(me, UPLOAD, path)
    me.sees("13 pictures")
    expect(me.page.get_by_role("region", name="Card set")).to_contain_text("lanterns", ignore_case=True)


def test_the_static_site_encodes_pictures_itself_and_keeps_them(visit_site):
    me = visit_site(thinks=True)
    me.set_up("Top Frog", 1)
    give(me, UPLOAD, as_file(lanterns(drummer=b"\x89PNG and no more")))
    me.sees("drummer.png' can't be read as a picture")
    files = parts(lanterns("Set\\", boatman=turned_photo())) | {"__MACOSX/Set/._cards.csv": b"\0"}
    files["Set\\cards.csv"] = files["Set\\cards.csv"].replace(b"drummer.png", "drummér.png".encode())
    # Windows writes an accent in a name without saying how.
    archive = zipped(files).replace(b"drummer.png", "drummér.png".encode("cp437"))
    give(me, UPLOAD, as_file(archive))
    me.sees("13 pictures")
    assert sizes(me, '[aria-label="Card set"] img')[:2] == [[300, 400], [400, 300]]
    me.press("Start the game")
    me.is_due()
    me.page.reload()
    assert len(sizes(me, POND)) == 6
