"""The build hook that puts the browser client, and where it can the compiled engine, into the wheel."""

import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "scripts" / "client.py"], check=True)
        if version == "editable" or subprocess.run([sys.executable, root / "scripts" / "compiled.py"]).returncode:
            return
        built = root / "build" / "compiled"
        for library in built.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")):
            build_data["force_include"][str(library)] = library.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
