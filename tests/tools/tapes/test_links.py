"""A tape in a link gives what the bare tape gives."""

import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from command import tapdeck
from tapdeck.build import Build
from tapdeck.rng import hash_text
from tapdeck.tape import Tape
from tapdeck_tools.deploy.settings import for_board
from tapdeck_tools.errors import BadInput
from tapdeck_tools.shareblock import ShareReader
from tapdeck_tools.tapes import find, markup
from taping import record

PAGE = "https://example.org/tapdeck/"


def redirected(link):
    return f"https://r.example.com/url?q={quote(link, safe='')}&sa=D&id=AOv-1.2"


def wrapped(link):
    return "\n> ".join(link[at : at + 72] for at in range(0, len(link), 72))


def strictly(link):
    return "".join(char if char.isalnum() else f"%{ord(char):02x}" for char in link)


SPELLINGS = [
    str,
    lambda link: link.replace("#", "%23"),
    strictly,
    redirected,
    lambda link: redirected(redirected(link)),
    lambda link: redirected(strictly(link)),
]
SETTINGS = [
    lambda link, _: link,
    lambda link, _: f"(see {link}).",
    lambda link, _: f"{link}!?",
    lambda link, _: wrapped(link),
    lambda link, _: json.dumps({"text": link}).replace("/", "\\/"),
    lambda link, _: "mailto:?body=" + quote_plus(f"Height 12\n{link}\n"),
    lambda link, _: f"[my run]({link})",
    lambda link, _: f'<p><a href="{html.escape(link).replace("#", "&#35;")}" title="{link}">mine</a></p>',
    lambda link, shown: f"[{shown}]({link})",
    lambda link, shown: f"<{link}|{shown}>",
    lambda link, shown: f"{shown}\n<{link}>",
    lambda link, shown: f'<p><a href="{html.escape(link)}">{html.escape(shown)}</a></p>',
]
addresses = st.sampled_from(
    [PAGE, "http://10.0.0.2:8000", "https://a.example/TAPDECK-1/index.html", "https://a.example/p?v=1&w=2%25"]
)
tapes = st.builds(
    lambda name, inputs, score: Tape(Build("stacker", "d", 20812), 1, 0, b"", name, inputs, score).encode(),
    st.text(max_size=24) | st.sampled_from(["TAPDECK 1", "%41", "#", "a.b"]),
    st.text("0123456789ABCXYZabc", min_size=1, max_size=500),
    st.integers(-5, 10**6),
)


def results(text):
    found = find(("x", reading) for reading in markup.readings(text))
    return [item.tape.encode() if item.tape else item.problem for item in found]


def shortened(link):
    return link[: link.index("#") + 30] + "…"


@pytest.mark.slow
@given(tapes, addresses, st.sampled_from(SPELLINGS), st.booleans())
@pytest.mark.parametrize("setting", SETTINGS)
def test_a_link_gives_its_tape_once(setting, tape, address, spell, short):
    link = f"{address}#{tape}"
    shown = shortened(link) if short else link
    # A strict spelling leaves nothing that looks like an address, so no app would make it a target.
    target = link if spell is strictly and shown in setting("", shown) else spell(link)
    assert results(setting(target, shown)) == [tape]


@pytest.mark.slow
@given(
    tapes, addresses, st.sampled_from(SPELLINGS), st.sampled_from(SETTINGS), st.randoms(use_true_random=False)
)
def test_links_to_pages_give_their_tape_once(tape, address, spell, setting, rng):
    parts = [tape[at : at + 100] for at in range(0, len(tape), 100)]
    head = f"{address}#TAPPAGE-{hash_text(tape) & 0xFFFF:04x}"
    links = [f"{head}-{number}-{len(parts)}.{part}-EOP" for number, part in enumerate(parts, 1)]
    rng.shuffle(links)
    assert results("\n".join(setting(spell(link), link) for link in links)) == [tape]


TOWER = record(Build("stacker", "d", 20812), "Ada", steps=400)
LINK = f"{PAGE}#{TOWER.encode()}"


def test_a_link_that_is_only_there_cut_short_is_reported():
    other = record(Build("stacker", "d", 20813), "Bo", steps=100).encode()
    problem, whole = results(f"{LINK[:70]}…\n{PAGE}#{other}")
    assert "cut off" in problem and whole == other


def test_a_link_sent_in_two_messages_is_found_twice_as_a_bare_tape_is():
    assert results(f"Ada: {LINK}\nBo: {LINK}") == results(f"Ada: {TOWER.encode()}\nBo: {TOWER.encode()}")


@pytest.mark.parametrize(
    "command", [["verify"], ["rank", "--date", "2026-12-25"], ["replay", "--wav", "a.wav"]]
)
def test_each_command_says_of_a_link_what_it_says_of_the_tape(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcomes = []
    for text in (TOWER.encode(), f"[{LINK}]({redirected(LINK)})"):
        (tmp_path / "argument").write_text(text)
        outcomes += [tapdeck(*command, "argument", "--json")]
    outcomes += [tapdeck(*command, typed, "--json") for typed in (TOWER.encode(), LINK, LINK + "?" * 300)]
    assert all(outcome == outcomes[0] for outcome in outcomes)
    assert outcomes[0].code == 0 and f'"score": {TOWER.score}' in outcomes[0].out


def test_an_address_with_no_tape_is_bad_input():
    outcome = tapdeck("verify", PAGE)
    assert outcome.code == 2 and "no tape found" in outcome.err


def test_a_share_block_that_ends_with_a_link_gives_the_text_with_it_and_the_bare_tape():
    lines = ["Tapdeck 2026-12-25", "Tower 12", "Cup Jam #3", LINK]
    *_, share = map(ShareReader().feed, ["--- share ---", *lines, "--- end ---"])
    assert (share.tape, share.text, str(share)) == (TOWER.encode(), "\n".join(lines), "\n".join(lines))


def test_run_ends_its_share_text_with_the_link(monkeypatch):
    words = ("run", "stacker", "--seed", 1, "--player", "monkey")
    bare = tapdeck(*words, "--json").json
    monkeypatch.setenv("TAPDECK_URL", PAGE)
    share = f"{bare['share']}\n{PAGE}#{bare['tape']}"
    assert tapdeck(*words, "--json").json == bare | {"share": share}
    assert tapdeck(*words).out == share + "\n"


def test_play_passes_the_address_to_the_board(monkeypatch, tmp_path):
    (tmp_path / "code.py").write_text("import os\nprint(os.getenv('TAPDECK_URL'))\n")
    monkeypatch.setenv("TAPDECK_URL", PAGE)
    assert PAGE in tapdeck("play", "--drive", tmp_path, "--seconds", 1, "--json").json["serial"]


def test_deploy_keeps_an_address_of_the_greatest_length():
    address = PAGE.ljust(100, "x")
    assert (
        for_board(f"tapdeck_url = '{address}'\n".encode(), {}, "E:").strip().decode()
        == f'TAPDECK_URL = "{address}"'
    )


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (PAGE.ljust(101, "x"), "the limit is 100"),
        (PAGE + "#", "has a '#'"),
        ("example.org", "http:// or https://"),
        ("javascript:alert(1)", "http:// or https://"),
        ("https://", "http:// or https://"),
        (PAGE + "a b", "no spaces"),
        (PAGE + "é", "in ASCII"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(address, cause, monkeypatch):
    with pytest.raises(BadInput, match=f"E:: settings.toml: TAPDECK_URL.*{cause}"):
        for_board(f'TAPDECK_URL = "{address}"'.encode(), {}, "E:")
    monkeypatch.setenv("TAPDECK_URL", address)
    for words in (("run", "stacker"), ("play", "--seconds", 0)):
        outcome = tapdeck(*words)
        assert outcome.code == 2 and "$TAPDECK_URL" in outcome.err and cause in outcome.err
