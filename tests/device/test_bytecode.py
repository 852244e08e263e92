import os
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from pondside.device.bytecode import compiled


def test_the_bytecode_of_one_start_is_used_by_the_next_whatever_the_sources_date(tmp_path):
    def start(folder):
        program = "import sys; sys.path.insert(0, ''); import frog"
        return subprocess.check_output([sys.executable, "-ISc", program], cwd=folder, text=True).strip()

    for name in ("first", "next"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "frog.py").write_text(f"print('{name}')")
    os.utime(tmp_path / "next" / "frog.py", (0, 0))
    start(tmp_path / "first")
    ZipFile(BytesIO(compiled(str(tmp_path / "first")))).extractall(tmp_path / "next")
    assert start(tmp_path / "next") == "first"
