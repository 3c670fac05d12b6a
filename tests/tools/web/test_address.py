"""The page's reading of an address, run on Node."""

import json
import random
import re
import shutil
import subprocess
from base64 import b64encode
from importlib import resources
from urllib.parse import quote

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")

SOURCE = (resources.files("tapdeck_tools.web") / "page/address.js").read_bytes()
CALLER = f"""
import {{ readFileSync }} from "node:fs";
import * as address from "data:text/javascript;base64,{b64encode(SOURCE).decode()}";
const [name, calls] = JSON.parse(readFileSync(0, "utf-8"));
console.log(JSON.stringify(calls.map((given) => address[name](...given))));
"""


def called(name, calls):
    command = ["node", "--input-type=module", "-e", CALLER]
    done = subprocess.run(command, input=json.dumps([name, calls]).encode(), capture_output=True, check=True)
    return json.loads(done.stdout)


def test_each_kind_of_address_is_understood():
    cases = {
        ("", ""): {},
        ("", "#"): {},
        ("?utm_source=chat&fbclid=1", ""): {},
        ("?g=TSLA", ""): {"line": "play TSLA"},
        ("?g=my_game-2+", ""): {"line": "play my_game-2"},
        ("?date=2026-10-24", ""): {"line": "play 2026-10-24"},
        ("?date=2026-10-24&g=lanes", ""): {"line": "play lanes 2026-10-24"},
        ("?g=lanes", "#TAPDECK-1"): {"tape": "#TAPDECK-1"},
        ("?island", "#TAPDECK-1"): {"island": True},
    }
    assert called("parseAddress", list(cases)) == list(cases.values())


def test_a_bad_game_or_date_is_named():
    bad = ["?g=", "?g=list", "?g=a%0Asave", "?g=" + "a" * 65, "?date=24/10/2026", "?date=2026-1-2", "?date"]
    for search, outcome in zip(bad, called("parseAddress", [(search, "") for search in bad]), strict=True):
        assert list(outcome) == ["problem"] and outcome["problem"].startswith(search.split("=")[0] + "=")


def test_no_address_gives_the_shell_more_than_one_play_line():
    draw = random.Random(16)
    good = ["lanes", "TSLA", "a_b-9", "2026-10-24"]
    odd = [*"\n\r\b\x7f\0 \t;&=#%?+/\"'\u2028\ufeff\u0661\u212a\U0001f7e9", "%0A", "%0D", "%FF", "save 00"]

    def value():
        pieces = [draw.choice(good), *draw.choices(odd + good, k=draw.choice((0, 0, 1, 1, 2, 5)))]
        text = "".join(draw.sample(pieces, len(pieces)))
        return quote(text) if draw.random() < 0.5 else text

    searches = [
        "?" + "&".join(f"{name}={value()}" for name in draw.choices(["g", "date", "x"], k=draw.randint(1, 3)))
        for _ in range(5000)
    ]
    outcomes = called("parseAddress", [(search, "") for search in searches])
    lines = [outcome["line"] for outcome in outcomes if "line" in outcome]
    assert 500 < len(lines) < 4000 and all(len(outcome) <= 1 for outcome in outcomes)
    shape = re.compile(r"play( [a-z][\w-]*)?( \d{4}-\d\d-\d\d)?", re.ASCII | re.IGNORECASE)
    assert [line for line in lines if not shape.fullmatch(line)] == []


def test_share_texts_link_to_the_given_address_or_a_served_page_and_never_to_a_file():
    served = {"protocol": "http:", "origin": "http://club.test:8000", "pathname": "/arcade/"}
    on_disk = {"protocol": "file:", "origin": "null", "pathname": "/home/ada/index.html"}
    given = "https://example.org/"
    calls = [("", served), ("", on_disk), (given, served), (given, on_disk)]
    assert called("homeAddress", calls) == ["http://club.test:8000/arcade/", "", given, given]
