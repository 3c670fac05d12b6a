"""The part of the `meta` check that is about a game's sounds and tunes."""

from tapdeck.sequencer import BLOCK_BYTES, PIECE_SAMPLES
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import budgets
from tapdeck_tools.measure.meter.runs import Playthrough, guarded
from tapdeck_tools.sounds.soundtrack import Soundtrack


def audit(trial: Trial, played: list[Playthrough]) -> tuple[list[str], int]:
    """What is wrong with the sounds that the game lists or that these runs ask for, and their bytes."""
    rules = trial.plain.sandbox.rules
    try:
        track = Soundtrack(rules.SOUNDS, getattr(rules, "TUNES", ()))
    except ValueError as error:
        return [str(error)], 0
    problems = []
    size = sum(len(samples) for samples, _ in track.effects.values())
    if size > budgets.SOUND_BYTES:
        problems.append(f"SOUNDS take {size} bytes, over {budgets.SOUND_BYTES}; drop a long one")
    for name in sorted({name for run in played for name in run.sounds} - {"", *track.effects}, key=str):
        is_tune = name in track.tunes
        advice = f"start a tune with self.tune = {name!r}" if is_tune else "add it to SOUNDS"
        problems.append(f"the game plays {name!r}; {advice}")
    # Without TUNES, one run is enough to catch a game that forgot them.
    for run in played if track.tunes else played[:1]:
        for tune in trial.replayed.get(run) or _tunes_in(trial, run):
            if tune not in ("", *track.tunes) and (track.tunes or isinstance(tune, str)):
                problems.append(f"the game sets its tune to {tune!r}; add it to TUNES, or stop it with ''")
    return problems, size + _tune_bytes(track)


def _tunes_in(trial: Trial, run: Playthrough) -> list[object]:
    names: list[object] = []
    with guarded(trial.source, run.deal, run.player) as cursor:
        game = run.deal.create(trial.plain.sandbox)
        for cursor.step, keys in enumerate(run.inputs, 1):
            game.sound = ""
            game.step(keys)
            if game.tune not in names:
                names.append(game.tune)
    return names


def _tune_bytes(track: Soundtrack) -> int:
    """The notes, each different block of cycles, and the buffer that they are played from."""
    blocks = {tone[0] for _, _, tones, _ in track.tunes.values() for tone in tones if tone}
    notes = sum(len(notes) for _, _, _, notes in track.tunes.values())
    return notes and notes + len(blocks) * BLOCK_BYTES + PIECE_SAMPLES + BLOCK_BYTES
