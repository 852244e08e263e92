"""Choosing a language, and what follows it besides the text: the tab, the voice and the word to an old browser."""

import pytest
from playwright.sync_api import expect

from pondside.i18n import in_language, languages
from tests.support.browser import DESKTOP, PHONE
from tests.support.room import play_out

VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { lang: "en-US", localService: true, default: true },
    { lang: "de_DE", localService: true },
    { lang: "ja-JP", localService: false },
  ],
  speak: ({ text, voice }) => spoken.push([voice.lang, text]),
  cancel() {},
} })"""


def switch(person, code):
    """As someone would who can't read the page: by the list that names each language in itself."""
    person.page.locator("select:has([lang=ja])").last.select_option(code)
    expect(person.page.locator("html")).to_have_attribute("lang", code)


def test_the_globe_changes_the_language_of_the_page_and_of_its_tab(visit, server):
    me = visit(device=PHONE, locale="de-CH")
    me.sees("Losspielen")
    expect(me.page.locator("meta[name=description]")).to_have_attribute(
        "content", "Spiele Krötenkönig, Kröte und Top-Frosch mit Freunden und Bots."
    )
    me.audit()
    switch(me, "es")
    me.page.goto(f"{server.url}#/replay")
    me.page.reload()
    expect(me.page).to_have_title("Abrir una partida en Pondside")
    switch(me, "fr")
    expect(me.page).to_have_title("Ouvrir une partie sur Pondside")


@pytest.mark.parametrize(
    ("game", "options"), [("king_toad", {"tokens_to_win": 1}), ("toad", {"lives": 1}), ("top_frog", {"round_limit": 9})]
)
def test_each_device_has_its_own_language_and_a_change_words_its_log_again_as_python_does(arranged, game, options):
    def arrange(room):
        devices = room.table(game, people=2, bots=1, **options)
        play_out(room, devices)
        return devices

    def log(person):
        return [line.strip() for line in person.page.locator("section.panel ol li").all_text_contents()][::-1]

    def told(person, language):
        return [in_language(news["text"], language) for news in person.game["sights"][0]["news"]]

    ann, ben = arranged(arrange, DESKTOP, locale="es-MX")
    assert len(told(ann, "es")) > 10
    ann.press("Mesa")
    for language in languages():
        switch(ann, language)
        assert log(ann) == told(ann, language)
    assert log(ben) == told(ben, "es")
    assert [address.split("-")[1] for address in ben.requests if "/language-" in address] == ["es"]


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_was(visit):
    me = visit(device=PHONE, prepare=lambda context: context.route("**/language-fr-*", lambda route: route.fulfill()))
    choice = me.page.get_by_role("combobox", name="Language")
    choice.select_option("fr")
    me.sees("That language couldn't be loaded")
    expect(choice).to_have_value("auto")


def test_the_guide_is_read_only_by_a_voice_of_this_device_for_the_pages_language(visit):
    me = visit(device=PHONE, locale="de-DE", prepare=lambda context: context.add_init_script(VOICES))
    me.button("Spiel lernen").first.click()
    me.press("Vorlesen")
    tip = me.page.get_by_role("region", name="Anleitung").locator("p").text_content()
    assert me.page.wait_for_function("spoken[0]").json_value() == ["de_DE", tip.strip()]
    me.press("Tisch")
    switch(me, "ja")
    me.press("とじる")
    expect(me.page.get_by_role("region", name="ガイド").get_by_role("button")).to_have_count(0)


def test_an_older_browser_is_told_so_in_its_own_language(visit):
    me = visit(locale="fr-CA", prepare=lambda context: context.add_init_script("delete CSS.registerProperty"))
    me.sees("Ce navigateur est trop ancien")
    expect(me.page.locator("html")).to_have_attribute("lang", "fr")
