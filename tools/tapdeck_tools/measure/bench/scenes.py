"""The engine's figures: what the scenes of reference.py cost, by the method that games are measured by."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from tapdeck.build import SEED, Build
from tapdeck_tools.measure.bench import timing
from tapdeck_tools.measure.bench.frames import TICK_MS, Frame, frames
from tapdeck_tools.measure.meter import budgets, runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Source

SOURCE = Source("reference", Path(__file__).with_name("reference.py"))
_TIMED_FRAMES = 8


@dataclass(frozen=True)
class SceneFigures:
    """Estimates for a PyGamer."""

    scene: str
    fps: float
    least_fps: int
    draw_ms: float  # the mean, with any patches that the draw sends
    frame_ms_worst: float
    score_ms_changed: float  # of drawing a five-digit score
    score_ms_unchanged: float

    @property
    def ok(self) -> bool:
        return self.fps >= self.least_fps and self.score_ms_changed <= budgets.SCORE_MS


def _frames_of(scenes: list[str]) -> dict[str, list[Frame]]:
    """Priced by the meter, and scaled to agree with a spread of each scene's that is timed on a real VM."""
    sandbox, rig = runs.load(SOURCE), Rig(SOURCE)
    priced = {}
    for scene in scenes:
        run = runs.play(sandbox, runs.Deal(Build(SOURCE.id, SEED, 1), 1, (), scene.encode()), "idle")
        priced[scene] = [frame for frame in frames(rig, run) if not frame.repaint]
    spreads = {scene: shown[1 :: len(shown) // _TIMED_FRAMES] for scene, shown in priced.items()}
    known = timing.timed(sandbox, [frame for spread in spreads.values() for frame in spread])
    return {
        scene: timing.calibrated(priced[scene], {frame: known[frame] for frame in spreads[scene]})
        for scene in scenes
    }


def _draw_ms(shown: list[Frame]) -> float:
    return fmean(frame.draw_ms for frame in shown)


def measure() -> list[SceneFigures]:
    found = _frames_of([*budgets.SCENE_FPS, "bare", "changed", "unchanged"])
    changed_ms = _draw_ms(found["changed"]) - _draw_ms(found["bare"])
    unchanged_ms = _draw_ms(found["unchanged"]) - _draw_ms(found["bare"])
    rows = []
    for scene, least_fps in budgets.SCENE_FPS.items():
        shown = found[scene]
        rows.append(
            SceneFigures(
                scene=scene,
                fps=round(1000 / fmean(max(frame.ms, TICK_MS) for frame in shown), 1),
                least_fps=least_fps,
                draw_ms=round(_draw_ms(shown), 2),
                frame_ms_worst=round(max(frame.ms for frame in shown), 1),
                score_ms_changed=round(changed_ms, 2),
                score_ms_unchanged=round(unchanged_ms, 2),
            )
        )
    return rows
