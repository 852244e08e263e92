"""Sets with pictures, as folders and zip archives."""

import io
import stat
import unicodedata
import zipfile

import pytest
from PIL import Image, ImageCms

import pondside
from pondside import cardsets
from pondside.cardsets import folders, imaging, limits, pictures, sources
from tests.support.card_files import MARSH, as_csv, as_picture, as_xlsx, faults, marsh, with_column, zipped

FIRST, SECOND = "Mudlark", "Thistle"
RED = as_picture()


def sheet(image="art/newt.png", **others):
    return as_csv(with_column(marsh(), "image", **{FIRST: image}, **others))


def packed(image="art/newt.png", picture=RED):
    return zipped({"cards.csv": sheet(image), "art/newt.png": picture})


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def encoded(picture):
    (found,) = cardsets.check_with_pictures(packed(picture=picture))[1].values()
    image = Image.open(io.BytesIO(found.data))
    assert image.get_format_mimetype() == found.media_type
    return image


def is_near(pixel, wanted):
    return all(abs(one - other) < 12 for one, other in zip(pixel, wanted, strict=True))


class TestPacking:
    @pytest.mark.parametrize("top", ["", "My set/", "./", "sets\\mine\\"])
    def test_a_zip_gives_what_its_folder_gives(self, top, tmp_path):
        files = {"cards.csv": sheet(), "art/newt.png": RED, "README.txt": b"Have fun"}
        files |= {".DS_Store": b"\0", "__MACOSX/._cards.csv": b"\0\5", "art/._newt.png": b"\0", "~$cards.xlsx": b"x"}
        report, found = cardsets.check_with_pictures(written(tmp_path, files))
        assert (report.rows[2]["image"], list(found)) == ("art/newt.png", ["art/newt.png"])
        assert report.warnings == cardsets.check(MARSH).warnings
        names = {top + (name.replace("/", "\\") if "\\" in top else name): data for name, data in files.items()}
        assert cardsets.check_with_pictures(zipped(names)) == (report, found)

    @pytest.mark.parametrize("cell", ["art\\newt.png", "Art/NEWT.PNG", "newt.png", "Newt", "./art/newt", "x/newt.png"])
    def test_a_picture_is_found_however_it_is_named(self, cell):
        assert cardsets.read(packed(cell)) == cardsets.read(packed())

    @pytest.mark.parametrize("heading", ["Picture", "@image", "Image file", "card_art", "Illustration"])
    def test_the_column_has_other_names(self, heading):
        workbook = as_xlsx(with_column(marsh(), heading, **{FIRST: "newt"}))
        assert cardsets.read(zipped({"a/Cards.XLSX": workbook, "a/art/newt.png": RED})) == cardsets.read(packed())

    def test_a_macs_names_are_read(self):
        name = unicodedata.normalize("NFD", "café.png").encode()
        archive = zipped({"cards.csv": sheet("Café"), "x" * len(name): RED}).replace(b"x" * len(name), name)
        assert cardsets.read(archive)[2]["image"] == "café.png"

    def test_two_files_of_cards_are_named(self):
        (fault,) = faults(zipped({"a.csv": sheet(""), "b.xlsx": as_xlsx(marsh())}))
        assert fault.message == "in 'b.xlsx', 'Ditch' is also in row 2 of 'a.csv'"
        warnings = cardsets.check(zipped({"a.csv": sheet(""), "old/a.csv": sheet(""), "b.png": RED})).warnings
        assert [warning.message for warning in warnings[:2]] == [
            "'old/a.csv' wasn't read",
            "no card shows 'b.png'",
        ]


class TestFaults:
    @pytest.mark.parametrize(
        ("cell", "said"),
        [
            ("nwet.png", "the set has no picture 'nwet.png' (did you mean 'art/newt.png'?)"),
            ("newt.jpg", "did you mean 'art/newt.png'?"),
            ("https://example.invalid/newt.png", "is an address"),
            ("../newt.png", "is outside the set"),
            ("art/../../newt.png", "is outside the set"),
            ("/art/newt.png", "is outside the set"),
            ("C:\\art\\newt.png", "is outside the set"),
            ("cards.csv", "can't be read as a picture"),
        ],
    )
    def test_a_cell_that_names_no_picture_of_the_set(self, cell, said):
        (fault,) = faults(packed(cell))
        assert (fault.row, fault.column, said in fault.cause) == (4, "image", True)

    def test_a_name_that_fits_two_files_is_refused(self):
        (fault,) = faults(zipped({"cards.csv": sheet("newt"), "newt.png": RED, "newt.gif": RED}))
        assert fault.message == "'newt' could be 'newt.gif' or 'newt.png'"

    def test_no_link_is_followed(self, tmp_path):
        written(tmp_path, {"set/cards.csv": sheet("newt.png", **{SECOND: "art/eft.png"}), "art/eft.png": RED})
        (tmp_path / "set/newt.png").symlink_to(tmp_path / "art/eft.png")
        (tmp_path / "set/art").symlink_to(tmp_path / "art")
        assert [fault.message for fault in faults(tmp_path / "set")] == [
            "'newt.png' is a link, and Pondside follows none",
            "the set has no picture 'art/eft.png'",
        ]
        link = zipfile.ZipInfo("art/newt.png")
        link.external_attr = stat.S_IFLNK << 16
        assert "is a link" in faults(zipped({"cards.csv": sheet(), link: "../eft.png"}))[0].message

    @pytest.mark.parametrize("picture", [b"", RED[:60], b"<svg></svg>", as_picture(kind="tiff")], ids=len)
    def test_a_damaged_picture_or_another_format(self, picture):
        assert faults(packed(picture=picture))[0].message == "'art/newt.png' can't be read as a picture"

    def test_too_many_pixels_are_refused_before_any_is_decoded(self, monkeypatch):
        huge = as_picture(0, (5001, 5000), mode="1")
        monkeypatch.setattr(imaging, "_upright", None)
        assert "limit of 25,000,000 pixels" in faults(packed(picture=huge))[0].message

    @pytest.mark.parametrize(
        ("module", "limit", "most"),
        [
            (pictures, "MAX_PICTURES", 0),
            (pictures, "MAX_PICTURE_BYTES", 50),
            (pictures, "MAX_SET_BYTES", 50),
            (pictures, "MAX_ALL_PIXELS", 999),
            (folders, "MAX_FILES", 1),
            (sources, "MAX_SHEETS", 0),
        ],
    )
    def test_each_limit_is_named(self, module, limit, most, monkeypatch, tmp_path):
        monkeypatch.setattr(module, limit, most)
        for source in (packed(), written(tmp_path, {"cards.csv": sheet(), "art/newt.png": RED})):
            assert f" {most}" in faults(source)[0].message.partition("limit")[2]

    def test_a_zip_that_is_cut_short(self):
        assert faults(packed()[:-30])[0].message == "the zip archive is damaged or cut short"


class TestEncoding:
    def test_a_photo_is_turned_upright_shrunk_and_stripped(self):
        exif = Image.Exif()
        exif[0x0112], exif[0x013B] = 6, "Private Person"
        profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        photo = as_picture(size=(2100, 1400), kind="jpeg", exif=exif, icc_profile=profile, comment="Private")
        image = encoded(photo + b"Private")
        assert (image.size, image.format, "icc_profile" in image.info) == ((700, limits.PRINT_SIDE), "JPEG", False)
        assert b"Private" not in image.fp.getvalue() + imaging.for_screens(photo).data

    @pytest.mark.parametrize(
        ("picture", "pixel"),
        [
            (as_picture((0, 255, 255, 0), kind="jpeg", mode="CMYK"), (255, 0, 0)),
            (as_picture((255, 0, 0, 100), mode="RGBA"), (255, 0, 0, 100)),
            (as_picture((0, 0, 0), mode="P", kind="gif", transparency=0), (0, 0, 0, 0)),
            (as_picture(kind="gif", save_all=True, append_images=[Image.new("RGB", (60, 40), "blue")]), (255, 0, 0)),
            (as_picture(0x8000, mode="I;16"), (128, 128, 128)),
            (as_picture(90, mode="L", icc_profile=b"nonsense"), (90, 90, 90)),
            (as_picture(kind="webp"), (255, 0, 0)),
        ],
        ids=["CMYK", "transparent", "palette", "animated", "16 bits", "damaged profile", "WebP"],
    )
    def test_it_keeps_its_colour(self, picture, pixel):
        assert is_near(encoded(picture).getpixel((5, 5)), pixel)


class TestRows:
    def test_the_catalogue_has_the_art_of_the_cards_that_have_any(self):
        lines = with_column(with_column(marsh(), "image", **{FIRST: "newt"}), "Flavor text", **{FIRST: " Slow,\nsure."})
        rows = cardsets.read(zipped({"cards.csv": as_csv(lines), "newt.png": RED}))
        first, second = pondside.load("top_frog", cards=rows).catalogue()["frogs"][:2]
        assert (first["image"], first["flavour"]) == ("newt.png", "Slow, sure.")
        assert not {"image", "flavour"} & second.keys()
        for ending in (".csv", ".xlsx"):
            assert cardsets.read(zipped({f"a{ending}": cardsets.export(rows, ending), "newt.png": RED})) == rows

    def test_empty_columns_change_no_row(self):
        assert cardsets.check(as_csv(with_column(with_column(marsh(), "image"), "flavour"))) == cardsets.check(MARSH)

    def test_a_file_whose_columns_were_notes_opens(self):
        lines = with_column(marsh(), "image", **{FIRST: "ask Jo to draw it", SECOND: "https://example.invalid"})
        lines = with_column(with_column(lines, "flavour", **{FIRST: "la \x07" * 300}), "flavour")
        report = cardsets.check(as_csv([*lines, [""] * len(marsh()[0]) + ["a note", "by itself"]]))
        assert len(report.rows[2].pop("flavour")) <= 200
        assert report.rows == cardsets.read(MARSH)
        assert [warning.column for warning in report.warnings[:3]] == ["", "flavour", "image"]
