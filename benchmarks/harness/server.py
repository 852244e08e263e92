"""The real `pondside serve`, in a process of its own, on loopback."""

import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Protocol, Self, TextIO


class Process(Protocol):
    @property
    def pid(self) -> int | None: ...

    def poll(self) -> int | None: ...

    def kill(self) -> None: ...

    def terminate(self) -> None: ...

    def wait(self) -> object: ...


class Server:
    def __init__(self, folder: Path | str, *flags: str, python: str = sys.executable) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.command = [python, "-m", "pondside", "serve", "--no-browser", "--data-dir", str(self.folder), *flags]
        self.port = 0
        self.start()

    def start(self) -> None:
        """After a kill, it comes back on the same port."""
        log = self.folder / "server.log"
        with log.open("a") as output:
            begun = output.tell()
            self.process = self.launch([*self.command, "--port", str(self.port)], output)
        deadline = time.monotonic() + 60
        while not (found := re.search(r"is at http://\S+:(\d+)/.*Ctrl-C", log.read_text()[begun:], re.DOTALL)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server didn't start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}/"
        self.socket_url = f"ws://127.0.0.1:{self.port}/ws"

    def launch(self, command: list[str], output: TextIO) -> Process:
        return subprocess.Popen(command, stdout=output, stderr=output, cwd=self.folder)

    @property
    def log(self) -> str:
        return (self.folder / "server.log").read_text()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.process.terminate()
        self.process.wait()
        if failure is None and "Traceback" in self.log:
            raise AssertionError(self.log)
