/**
 * Copies Pyodide into the Python package, gzipped, with its licences, so that `pondside site` needs no Node.
 *
 * Pyodide ships its standard library as source, and most of its start-up goes on compiling that. So the modules that
 * every start imports are compiled here, by Pyodide itself. Some large ones that nothing imports are left out.
 */

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const SOURCE = new URL("../node_modules/pyodide/", import.meta.url);
const TARGET = new URL("../../src/pondside/device/runtime/", import.meta.url);

const COMPILE = `
import io, marshal, sys, zipfile
from importlib.util import MAGIC_NUMBER
import csv, datetime, difflib, encodings.cp437, hashlib, importlib.resources, ipaddress, numbers, pickle, secrets
import sqlite3, urllib.parse

UNUSED = (
    "_pydecimal", "_pydatetime", "_pyrepl", "argparse", "configparser", "ctypes", "dbm", "doctest", "email", "ftplib",
    "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "pydoc", "smtplib", "unittest",
    "wsgiref", "xmlrpc",
)
path = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
packed = io.BytesIO()
with zipfile.ZipFile(path) as old, zipfile.ZipFile(packed, "w") as new:
    for name in old.namelist():
        if name.removesuffix(".py").split("/")[0] in UNUSED:
            continue
        data = old.read(name)
        if f"{path}/{name}" in imported:
            name, data = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(data, name, "exec"))
        new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
packed.getvalue()
`;

const read = (name) => readFileSync(new URL(name, SOURCE));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const files = {
  "pyodide.mjs": read("pyodide.mjs"),
  "pyodide.asm.mjs": read("pyodide.asm.mjs"),
  "pyodide.asm.wasm": read("pyodide.asm.wasm"),
  "pyodide-lock.json": JSON.stringify({ ...JSON.parse(read("pyodide-lock.json")), packages: {} }),
  "python_stdlib.zip": python.runPython(COMPILE).toJs(),
};

rmSync(TARGET, { recursive: true, force: true });
mkdirSync(TARGET);
for (const [name, data] of Object.entries(files)) writeFileSync(new URL(`${name}.gz`, TARGET), gzipSync(data));
cpSync(new URL("licences/", import.meta.url), new URL("licences/", TARGET), { recursive: true });
