"""docs/api.md gives every signature, so that nobody needs the source."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
# What each module or class offers to a game. "*" is all that is public in it.
OFFERS = {
    "arcade:Arcade": "update show coast progress set_stage earn link mark grades in_grace hurt win lose",
    "cabinet": "palette sheet Status",
    "cabinet:Status": "draw",
    "canvas": "rgb text_width",
    "canvas:Canvas": "fill rect blit text number clip unclip",
    "effects": "*",
    "fixed": "*",
    "game": "aim",
    "game:Game": "*",
    "overlap": "*",
    "pool": "Pool",
    "pool:Pool": "*",
    "rng": "*",
    "rng:Rng": "below between shuffle next16",
    "shapes": "line disc frame span scroll",
    "sheet": "*",
    "sprite": "Sprite",
    "sprite:Sprite": "bake",
    "stage": "*",
    "stage:Stage": "begin look put rect line text number end",
    "stage.backdrop": "*",
    "stage.backdrop:Backdrop": "*",
    "stage.band": "Band Painted",
    "stage.band:Band": "recolour",
    "stage.effects:Effects": "burst score shake step show shake_px",
    "stage.tiles": "*",
    "stage.tiles:Tiles": "at",
}


def offered():
    for place, names in OFFERS.items():
        path, _, kind = place.partition(":")
        module = import_module("tapdeck." + path)
        owner = getattr(module, kind) if kind else module
        own = [name for name, it in vars(owner).items() if getattr(it, "__module__", "") == module.__name__]
        for name in [it for it in own if it[0] != "_"] if names == "*" else names.split():
            yield pytest.param(name, getattr(owner, name), id=f"{place}.{name}")


@pytest.mark.parametrize(("name", "function"), list(offered()))
def test_the_page_gives_the_signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    shown = [str(it.replace(annotation=it.empty)) for it in parameters if it.name != "self"]
    signature = f"{name}({', '.join(shown)})"
    assert re.search(rf"[`.]{re.escape(signature)}", PAGE), signature
