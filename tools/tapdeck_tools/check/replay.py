"""The `replay` check: the same inputs give the same state, drawn or not, and the tape gives the score."""

from collections import Counter

from tapdeck import tape
from tapdeck.game import Game
from tapdeck.session import TAPE_BYTES, Session
from tapdeck.ticket import Ticket
from tapdeck_tools.check.trial import Trial, is_drawn
from tapdeck_tools.check.twins import Field, Twins
from tapdeck_tools.games import Cartridge
from tapdeck_tools.measure.meter.runs import Fault, Playthrough, guarded

_WALK_STEPS = 256
_RESULTS = ("score", "over", "sound", "pitch", "lights", "held")
_KEEP = "keep all of a run's state in the game object, and draw only from its Rng(seed)"


def replay(trial: Trial) -> str:
    played = trial.sample()
    builds: Counter[str] = Counter()
    for run in played:
        number = builds[run.player]
        builds[run.player] += 1
        with guarded(trial.source, run.deal, run.player) as cursor:
            session = _session(trial, run)
            game, shown = session.game, run.deal.create(trial.plain.sandbox)
            shown.reduced_motion, shown.ghost = number % 2 == 1, run.trace
            pair = _Pair(trial, session, shown)
            pair.draw(stale=True)
            tunes: list[object] = []
            for cursor.step, keys in enumerate(run.inputs, 1):
                if game.over:
                    break
                pair.step(keys, thorough=cursor.step % _WALK_STEPS == 0)
                if game.tune not in tunes:
                    tunes.append(game.tune)
                if is_drawn(number, cursor.step, len(run.inputs)):
                    pair.draw()
            pair.compare(thorough=True)
            ended = (game.score, bool(game.over), _taped(session))
        if ended == (run.score, run.over, run.inputs):
            trial.replayed[run] = tunes
        # A bot that changes the game is for the `bot` check to report: a person's tapes are sound.
        elif not meddling(trial, run):
            raise Fault(f"a run scores {run.score}, but its tape ends otherwise; {_KEEP} [{run.label}]")
    runs = ", ".join(f"{count} {player}" for player, count in builds.items())
    return f"{sum(len(run.inputs) for run in played):,} steps and their tapes, in {len(played)} runs ({runs})"


def _session(trial: Trial, run: Playthrough) -> Session:
    """Only a bot's whole run must fit the console's recorder: no game can promise that of endless mashing."""
    rules, deal = trial.plain.sandbox.rules, run.deal
    cartridge = Cartridge(trial.source.id, trial.source.path, rules)
    ticket = Ticket(deal.build, deal.mods, deal.setup)
    must_fit = run.player == "bot" and run.over
    return Session(rules, ticket, cartridge.reader()) if must_fit else cartridge.session(ticket)


def _taped(session: Session) -> list[int]:
    """The inputs as the console would record them and `verify` read them."""
    text = session.result().tape("")
    if not text:
        size = getattr(session.module, "TAPE_BYTES", TAPE_BYTES)
        raise Fault(
            f"the bot's run does not fit a tape of {size} bytes; raise TAPE_BYTES, or press less often"
        )
    return [keys for keys, count in tape.parse(text).runs() for _ in range(count)]


def _names(fields: list[Field]) -> str:
    return ", ".join(".".join(field) for field in list(dict.fromkeys(fields))[:4])


class _Pair:
    """Two games that get the same inputs. One is recorded, and the other is drawn.

    What a draw changes is taken to be the draw's own, and is left out from then on. If `step` reads
    it, something else will come to differ.
    """

    def __init__(self, trial: Trial, session: Session, shown: Game) -> None:
        game = session.game
        self._rig = trial.plain
        self._session, self._shown = session, shown
        self._twins = Twins(game, shown)
        self._results = {(type(game).__name__, name) for name in _RESULTS}
        self._twins.ignored |= {(type(game).__name__, name) for name in ("reduced_motion", "ghost")}
        self._drawn: list[Field] = []
        if differences := self._twins.walk():
            raise Fault(f"two games from one seed start with different {_names(differences)}; {_KEEP}")

    def step(self, keys: int, thorough: bool) -> None:
        self._session.game.sound = self._shown.sound = ""
        self._session.step(keys)
        self._shown.step(keys)
        self.compare(thorough)

    def compare(self, thorough: bool) -> None:
        differences = self._twins.walk() if thorough else self._twins.differences()
        if not differences:
            return
        suspects = _names([*self._drawn, ("Game", "reduced_motion"), ("Game", "ghost")])
        raise Fault(
            f"the same inputs give different {_names(differences)} in a game that is drawn and one that "
            f"is not; `step` must not read what belongs to `draw` ({suspects}), "
            "nor state outside the game object"
        )

    def draw(self, stale: bool = False) -> None:
        self._rig.draw(self._shown, stale)
        changed = self._twins.walk() if stale else self._twins.differences()
        if results := [field for field in changed if field in self._results]:
            raise Fault(f"`draw` changes {_names(results)}; move that to `step`, since frames may be skipped")
        self._drawn += changed
        self._twins.ignored.update(changed)


def meddling(trial: Trial, run: Playthrough) -> str:
    """What is wrong, if a run does not replay because the bot changes the game; else ""."""
    if run.player != "bot" or run in trial.replayed:
        return ""
    sandbox = trial.plain.sandbox
    with guarded(trial.source, run.deal) as cursor:
        alone = run.deal.create(sandbox)
        for cursor.step, keys in enumerate(run.inputs, 1):
            alone.step(keys)
        if (alone.score, bool(alone.over)) == (run.score, run.over):
            return ""
        game, twin = (run.deal.create(sandbox) for _ in range(2))
        twins = Twins(game, twin)
        if twins.walk():
            return ""
        bot = sandbox.bot(game)
        for cursor.step in range(len(run.inputs)):
            keys = bot.step()
            if changed := twins.differences():
                return f"the bot changes {_names(changed)}; let it only read the game and press the button"
            game.step(keys)
            twin.step(keys)
            if twins.differences():
                break
    return ""
