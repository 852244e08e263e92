"""A reader can get to every page of the manual, and no link in it leads nowhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README, PAGES = ROOT / "README.md", sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page, text):
    """Each link within the repository, as a path and an anchor, which may be empty."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text)
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}


def test_the_readmes_table_lists_every_page():
    table = prose(README).partition("\n## Manual")[2].partition("\n## ")[0]
    assert {page.resolve() for page in PAGES} - {path for path, _ in links(README, table)} == set()


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    assert [
        (path.name, anchor)
        for path, anchor in links(page, prose(page))
        if not path.exists() or (anchor and anchor not in anchors(path))
    ] == []
