"""Python's plain file server, on loopback, with a site under a sub-path. It sends no special header."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self


class FileHost:
    def __init__(self, root: Path) -> None:
        self.folder = root / "games" / "pond"
        """Where the site is to be written."""
        self.online = True
        """While false, every connection is dropped unanswered."""
        self.cut = ""
        """A file with this in its name stops halfway."""
        self.sent: list[tuple[str, int]] = []
        """The name and size of each file that was sent whole."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                if host.online:
                    super().do_GET()

            def copyfile(self, source: Any, output: Any) -> None:
                data = source.read()
                if host.cut and host.cut in self.path:
                    output.write(data[: len(data) // 2])
                else:
                    host.sent.append((self.path.removeprefix("/games/pond/"), len(data)))
                    output.write(data)

            def log_message(self, *_: Any, **__: Any) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_: Any, **__: Any) -> None:
                """A browser may hang up at any time."""

        self._server = Server(("127.0.0.1", 0), partial(Handler, directory=str(root)))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/games/pond/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
