"""The checks of how a game plays: `bot`, `variety`, `idle` and `monkey`."""

from collections.abc import Sequence
from statistics import median

from tapdeck.game import BUTTON
from tapdeck_tools.check.replay import meddling
from tapdeck_tools.check.trial import Trial, Unjudged, is_drawn
from tapdeck_tools.measure.meter.runs import Fault, Playthrough, guarded


def bot(trial: Trial) -> str:
    if not trial.has_bot:
        raise trial.no_bot
    played = _own_runs(trial, "bot")
    for run in played:
        if others := [keys for keys in run.inputs if not isinstance(keys, int) or keys & ~BUTTON]:
            raise Fault(f"the bot gives the input {others[0]!r}; return only BUTTON or 0 [{run.label}]")
        if changed := meddling(trial, run):
            raise Fault(f"{changed} [{run.label}]")
        if not run.over:
            raise Fault(
                "the bot's run is not over after five minutes; "
                f"make the game harder as it goes on, or give it a goal [{run.label}]"
            )
        if type(run.score) is not int or run.score <= 0:
            raise Fault(
                f"the bot scores {run.score!r}; make Bot.step() return BUTTON when a good player would "
                f"press, and keep `score` a whole number [{run.label}]"
            )
    scores = [run.score for run in played]
    return f"scores {min(scores)} to {max(scores)} on {len(played)} builds, over within {_longest(played)}"


def variety(trial: Trial) -> str:
    played = _skilled(trial)
    kinds = len({(tuple(run.inputs), run.score) for run in played})
    found = f"{kinds} different run{'s' * (kinds > 1)} of the bot on {len(played)} builds"
    if kinds * 10 < len(played) * 9:
        raise Fault(f"only {found}; draw what happens in the game from tapdeck.rng.Rng(seed)")
    return found


def idle(trial: Trial) -> str:
    endless = "the run goes on for five minutes with nobody playing; set `over` after a miss or a long wait"
    played = _shown(trial, "idle", endless)
    found = _compare(trial, played, 5, "a fifth", "give points only for what the player does")
    return f"over within {_longest(played)}, with {found}"


def monkey(trial: Trial) -> str:
    advice = "make a badly timed press cost something"
    played = _shown(trial, "monkey", f"mashing keeps the run going for five minutes; {advice}")
    return _compare(trial, played, 3, "a third", advice)


def _own_runs(trial: Trial, player: str) -> list[Playthrough]:
    """A run that raises fails its player's check, even if another check met it first."""
    trial.builds()  # a game that does not load fails no player
    try:
        return trial.runs(player)
    except Fault as fault:
        raise Fault(str(fault)) from None


def _skilled(trial: Trial) -> list[Playthrough]:
    """The bot's whole runs, to measure something else by."""
    if not trial.has_bot:
        raise Unjudged(str(trial.no_bot)) from trial.no_bot
    played = trial.runs("bot")
    if endless := [run for run in played if not run.over]:
        raise Unjudged(f"it needs the bot's whole runs, and one does not end [{endless[0].label}]")
    return played


def _shown(trial: Trial, player: str, endless: str) -> list[Playthrough]:
    """A player's runs, played again with drawing, since that may raise or hang too."""
    played, rig = _own_runs(trial, player), trial.plain
    if unfinished := [run for run in played if not run.over]:
        raise Fault(f"{endless} [{unfinished[0].label}]")
    for number, run in enumerate(played):
        with guarded(trial.source, run.deal, player) as cursor:
            game = run.deal.create(rig.sandbox)
            game.reduced_motion = number % 2 == 1
            rig.draw(game, stale=True)
            for cursor.step, keys in enumerate(run.inputs, 1):
                rig.step(game, keys)
                if is_drawn(number, cursor.step, len(run.inputs)):
                    rig.draw(game)
    return played


def _compare(trial: Trial, played: Sequence[Playthrough], times: int, share: str, advice: str) -> str:
    skilled = _skilled(trial)
    with guarded(trial.source):
        ours, theirs = median(run.score for run in played), median(run.score for run in skilled)
    found = f"a median score of {ours:g} to the bot's {theirs:g}"
    if ours * times >= theirs:
        raise Fault(f"{found}, which is not under {share}; {advice}, or improve the bot")
    return found


def _longest(played: Sequence[Playthrough]) -> str:
    return f"{-(-max(len(run.inputs) for run in played) // 60)} s"
