"""Holds a game's incremental drawing equal to a full repaint."""

import random

from tapdeck.canvas import Canvas
from tapdeck.surface import MemorySurface
from tapdeck_tools import players

BAND = 8 * 160


def paint(game, canvas):
    """Draw one frame as the console does, and return the bands that changed."""
    game.draw(canvas)
    canvas.unclip()
    canvas.stale = False
    dirty, canvas.dirty = canvas.dirty, 0
    return dirty


def assert_incremental_equals_full(cartridge, seed, mods=(), setup=b"", player="bot", steps=1500):
    """Twins get the same inputs. One keeps its frame, skipping some; the other starts from junk."""
    game, twin = (cartridge.create(seed, mods, setup) for _ in range(2))
    kept, fresh = Canvas(MemorySurface()), Canvas(MemorySurface())
    panel = MemorySurface().pixels
    dice = random.Random(seed)
    for step, keys in enumerate(players.play(game, players.player(player, cartridge, game, seed), steps)):
        twin.step(keys)
        if dice.random() < (0.9 if step // 200 % 3 == 2 else 0.4):
            continue
        dirty = paint(game, kept)
        for band in range(16):
            if dirty >> band & 1:
                panel[band * BAND : (band + 1) * BAND] = kept.surface.pixels[band * BAND : (band + 1) * BAND]
        fresh.surface.fill(dice.randrange(65536))
        fresh.stale = True
        paint(twin, fresh)
        wrong = [] if panel == fresh.surface.pixels else _differences(panel, fresh.surface.pixels)
        assert not wrong, f"step {step}: {len(wrong)} pixels differ from a full repaint, first at {wrong[0]}"


def _differences(ours, theirs):
    return [
        (at % 160, at // 160) for at, pair in enumerate(zip(ours, theirs, strict=True)) if pair[0] != pair[1]
    ]
