"""What each phone is told of the match. docs/party.md lists the fields."""

from tapdeck.games.stackfall.rules import AIMING
from tapdeck.games.stackfall.tower import LIMIT
from tapdeck.games.stackfall.view import COLOURS, NAMES
from tapdeck_tools.party.match import COUNTDOWN_STEPS, Match
from tapdeck_tools.party.room import Phone, Player

Snapshot = dict[str, object]


class Announcer:
    """A phone hears only of changes, and counts down by itself in between."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._told: dict[Phone, Snapshot] = {}

    def tell_phones(self) -> None:
        match = self._match
        snapshots: dict[Phone, Snapshot] = {}
        for index, player in enumerate(match.seats):
            if player and player.phone:
                snapshots[player.phone] = _lane_snapshot(match, index, player)
        for place, player in enumerate(match.line, 1):
            if player.phone:
                snapshots[player.phone] = {"type": "line", "token": player.token, "place": place}
        for phone, snapshot in snapshots.items():
            if snapshot != self._told.get(phone):
                phone.tell(snapshot | _timer(match))
        self._told = snapshots


def _colour(lane: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*COLOURS[lane])


def _lane_snapshot(match: Match, index: int, player: Player) -> Snapshot:
    game = match.game
    score = match.scores.of(player)
    state = match.state_of(index, player)
    votes, voters = match.votes()
    return {
        "type": "state",
        "token": player.token,
        "lane": NAMES[index].capitalize(),
        "colour": _colour(index),
        "cycle": game.cycle,
        "phase": "between" if game.over else "aim" if game.phase == AIMING else "drop",
        "state": state,
        "pieces": 0 if state.startswith("next") else game.lanes[index].placed,
        "goal": LIMIT,
        "points": score.points if score else 0,
        "ballot": match.ballot,
        "voted": match.voted(player),
        "votes": votes,
        "voters": voters,
        "results": _results(match, player) if game.over else [],
    }


def _results(match: Match, player: Player) -> list[Snapshot]:
    winners = match.scores.winners()
    return [
        {
            "name": score.name or NAMES[score.lane].capitalize(),
            "colour": _colour(score.lane),
            "points": score.points,
            "won": score in winners,
            "you": score is match.scores.of(player),
        }
        for score in match.scores.ranking()
    ]


def _timer(match: Match) -> Snapshot:
    game = match.game
    left_steps = match.countdown if game.over else game.timer if game.phase == AIMING else 0
    whole_steps = COUNTDOWN_STEPS if game.over else game.aim_steps
    return {"left_ms": left_steps * 1000 // 60, "whole_ms": whole_steps * 1000 // 60}
