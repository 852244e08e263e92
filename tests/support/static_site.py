"""A person at the static site, whose page has workers in place of a socket."""

import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import expect

from harness.static_page import LISTEN_IN
from pondside.device import bundles, static_site
from pondside.device.static_site import write_site
from tests.support.browser import PHONE, Person
from tests.support.catalogues import as_phrase

STARTING_MS = 120_000
"""Python takes a few seconds to start, and far longer on a busy machine."""
OFFLINE = "Ready to play offline."

ONE_WORKER = """window.Worker = class extends Worker {
    postMessage(...given) {
        this.idle ||= given[0].begin?.module.endsWith("thinker");
        if (!this.idle) super.postMessage(...given);
    }
};"""
"""The second worker then never starts Python, which halves a test's cost."""


def write_newer_site(folder, server=None):
    """A later version, whose database has one more format, with a table named "newer"."""
    contents, path = bundles.contents, "pondside/tables/storage/migrations.py"
    more = b'\nMIGRATIONS += ("CREATE TABLE newer (x)",)'

    def newer(bundle):
        return {name: data + more * (name == path) for name, data in contents(bundle).items()}

    with patch.object(bundles, "contents", newer):
        write_site(folder, server)


def write_reworded_site(folder):
    """A later version, whose catalogues and scripts have other addresses. The earlier ones can still be fetched."""
    with TemporaryDirectory() as scratch:
        client = Path(shutil.copytree(static_site.CLIENT, Path(scratch, "client")))
        moved = [*client.glob("assets/language-*.txt"), *client.glob("assets/*.js")]
        names = {path.name: f"{path.stem[:-2]}-2{path.suffix}" for path in moved}
        for path in [*client.glob("assets/*.js"), client / "index.html"]:
            text = path.read_text(encoding="utf-8")
            path.write_text(re.sub("|".join(map(re.escape, names)), lambda old: names[old[0]], text), encoding="utf-8")
        for path in moved:
            path.rename(path.with_name(names[path.name]))
        with patch.object(static_site, "CLIENT", client):
            write_site(Path(scratch, "site"))
        shutil.copytree(Path(scratch, "site"), folder, dirs_exist_ok=True)


class SitePerson(Person):
    def __init__(self, browser, url, script="", thinks=False, **settings):
        """`script` runs before each page. Hints, searches and files need `thinks`."""
        script = LISTEN_IN + ("" if thinks else ONE_WORKER) + script
        super().__init__(browser, url, PHONE, prepare=lambda context: context.add_init_script(script), **settings)
        self.context.set_default_timeout(STARTING_MS)

    @property
    def game(self):
        text = self.page.evaluate("JSON.stringify(heard.findLast(({ type }) => type === 'game') ?? null)")
        return json.loads(text, object_hook=as_phrase)

    @game.setter
    def game(self, _):
        """The page keeps it."""

    def link(self):
        return self.page.url

    def sees(self, text):
        expect(self.on_screen(text).first).to_be_visible(timeout=STARTING_MS)

    def set_up(self, *given, **fields):
        self.page.wait_for_function("() => heard.length", polling=100)
        return super().set_up(*given, **fields)

    def is_due(self):
        """Wait until it is this player's turn, and give what the player sees."""
        self.page.wait_for_function(
            "() => heard.findLast(({ type }) => type === 'game')?.sights[0].decision", polling=100
        )
        self.at_table()
        return self.game["sights"][0]

    def download(self, control):
        """The name and content of the file that this control saves."""
        with self.page.expect_download() as coming:
            control.click()
        return coming.value.suggested_filename, coming.value.path().read_bytes()

    def upload(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def look_for_update(self):
        """Whether a new version is then stored whole."""
        return self.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            while (registration.installing) await new Promise((wake) => setTimeout(wake, 50));
            return !!registration.waiting;
        }""")

    def go_home(self):
        self.page.evaluate("location.hash = '#/'")
        self.page.get_by_role("region", name="On this device").wait_for()
