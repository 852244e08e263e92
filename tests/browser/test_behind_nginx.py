import json
import socket
import subprocess
import time
from pathlib import Path

import pytest
from websockets.sync.client import connect

from harness.chromium import LAN_NAME
from harness.server import Server
from pondside.server.runner import PING_SECONDS
from tests.support.browser import play_out
from tests.support.programs import needed

LOCATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"
IDLE_LIMIT = PING_SECONDS + 8
"""In place of the usual minute, which only leaves the server's pings more room."""


@pytest.fixture
def nginx_port(tmp_path):
    """Real nginx, with the configuration that the hosting page gives."""
    program = needed("nginx", variable="PONDSIDE_NGINX")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Server(tmp_path, f"--public-url=http://{LAN_NAME}:{port}/pond") as server:
        location = LOCATION.read_text().replace("8765", str(server.port))
        assert "proxy_read_timeout 60s" in location
        location = location.replace("proxy_read_timeout 60s", f"proxy_read_timeout {IDLE_LIMIT}s")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; events {{}}\n"
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port};\n{location} }} }}"
        )
        with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            while not (tmp_path / "nginx.pid").exists():
                assert nginx.poll() is None
                time.sleep(0.05)
            yield port
            nginx.terminate()


def test_a_game_is_played_at_a_sub_path_and_a_silent_socket_outlasts_the_idle_limit(visit, nginx_port):
    with connect(f"ws://127.0.0.1:{nginx_port}/pond/ws", proxy=None, ping_interval=None) as silent:
        opened = time.monotonic()
        host = visit(f"http://{LAN_NAME}:{nginx_port}/pond")
        link = host.set_up("Toad", **{"Lives": 1, "Turns each per hand": 2})
        assert link.startswith(f"http://{LAN_NAME}:{nginx_port}/pond/#")
        guest = visit(link)
        guest.sit("Ben")
        host.press("Start the game")
        play_out("Toad", [host, guest])
        with guest.page.expect_download() as download:
            guest.page.get_by_role("link", name="Save the record").click()
        assert json.loads(download.value.path().read_bytes())["names"] == ["Hopper", "Ben"]
        time.sleep(max(0, opened + IDLE_LIMIT + 3 - time.monotonic()))
        silent.send('{"type": "ping"}')
        assert json.loads(silent.recv(10)) == {"type": "pong"}
