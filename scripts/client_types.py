"""Writes `web/src/protocol.d.ts` from the protocol's JSON Schema, which it makes afresh from the Python types."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from client import WEB, npm
from schema import schema

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder) / "protocol.json"
        path.write_text(json.dumps(schema()))
        output = WEB / "src" / "protocol.d.ts"
        npm("exec", "--no", "--", "json2ts", str(path), str(output), "--no-additionalProperties", "--maxItems=-1")
