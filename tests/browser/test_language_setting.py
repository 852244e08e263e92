"""Choosing a language, and what follows it besides the text: the tab, the voice and the word to an old browser."""

from playwright.sync_api import expect

from tests.support.browser import PHONE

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
        "content", "Spiel Krötenkönig, Kröte und Top-Frosch mit Freunden und Bots."
    )
    me.audit()
    switch(me, "es")
    me.page.goto(f"{server.url}#/replay")
    me.page.reload()
    expect(me.page).to_have_title("Abrir una partida en Pondside")
    switch(me, "fr")
    expect(me.page).to_have_title("Ouvrir une partie sur Pondside")


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_was(visit):
    me = visit(device=PHONE, prepare=lambda context: context.route("**/language-fr-*", lambda route: route.fulfill()))
    languages = me.page.get_by_role("combobox", name="Language")
    languages.select_option("fr")
    me.sees("That language couldn't be loaded")
    expect(languages).to_have_value("auto")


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
