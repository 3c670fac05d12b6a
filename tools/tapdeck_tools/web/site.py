"""Builds the page: everything in `page/`, the VM and the compiled device code, inlined in one file."""

import gzip
import html
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from importlib import resources

from tapdeck import VERSION
from tapdeck_tools import outputs
from tapdeck_tools.deploy import build, pack
from tapdeck_tools.deploy.compiler import MICROPYTHON, Compiler
from tapdeck_tools.progress import Tell
from tapdeck_tools.web.vm import Vm

PAGE = "index.html"
DRIVE = "tapdeck.zip"
KIND = outputs.Kind("Tapdeck's page", lambda head: b'<meta name="generator" content="Tapdeck' in head)
_SOURCES = resources.files("tapdeck_tools.web") / "page"
_STYLES = ("case.css", "layout.css", "menu.css", "league.css")
# The VM was built with its debugging checks, of which this one runs on nearly every Python call.
_TABLE_CHECK = (
    b'assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of date!"),'
)


def files(
    vm: Vm, own: Mapping[str, bytes], url: str = "", tell: Tell = lambda text: None, league: bool = False
) -> dict[str, bytes]:
    """The page and the drive's zip, by name. `own` is from `payload.own_files`.

    Share texts link to `url`, or without one to wherever the page is served. With `league`, the page
    offers its runs to the server that it came from.
    """
    tell("Building the drive")
    drive = pack.zipped(pack.files(None, own))  # first, since it refuses a game that would hide one of ours
    tell("Building the page")
    return {PAGE: page(vm, own, url, league), DRIVE: drive}


def page(vm: Vm, own: Mapping[str, bytes], url: str = "", league: bool = False) -> bytes:
    # Line numbers cost little here, and tell the maker of a game where it broke.
    drive = build.compiled(build.for_browser() | dict(own), Compiler(MICROPYTHON), line_numbers=True)
    parts = {
        "version": VERSION,
        "url": html.escape(url),
        "league": "yes" * league,
        "drive": DRIVE,
        "icon": _data_url("image/svg+xml", icon()),
        "styles": "\n".join(map(_text, _STYLES)),
        "licences": html.escape(_text("licences.txt")),
        "modules": json.dumps({"imports": _modules(vm)}, indent=0),
        "archive": b64encode(_archive({"micropython.wasm": vm.wasm, **drive})).decode(),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], _text(PAGE)).encode()


def icon() -> bytes:
    return (_SOURCES / "icon.svg").read_bytes()


def _text(name: str) -> str:
    return (_SOURCES / name).read_text("utf-8")


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _modules(vm: Vm) -> dict[str, str]:
    """An import map's entries. A module in a data URL has no folder, so it imports the others by name."""
    scripts = {"micropython.mjs": vm.script.replace(_TABLE_CHECK, b"")}
    for name in sorted(file.name for file in _SOURCES.iterdir() if file.name.endswith(".js")):
        scripts[name] = _text(name).replace(' from "./', ' from "').encode()
    return {
        name: _data_url("text/javascript", script + f"\n//# sourceURL={name}".encode())
        for name, script in scripts.items()
    }


def _archive(contents: Mapping[str, bytes]) -> bytes:
    """A line of JSON that lists each file's path and size, then the files, all gzipped."""
    index = json.dumps([(path, len(data)) for path, data in contents.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *contents.values()]), mtime=0)
