"""One game's points by person. The game itself scores lanes, and a lane can change hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapdeck.games.stackfall.lane import OUT, WINS
from tapdeck.games.stackfall.rules import AIMING, StackFall
from tapdeck.games.stackfall.view import NAMES
from tapdeck_tools.party.room import LANES, Player


@dataclass(eq=False)
class Score:
    lane: int  # the last that they played
    name: str = ""
    points: int = 0
    topped_out: bool = False

    @property
    def label(self) -> str:
        return self.name or NAMES[self.lane]


class Scoreboard:
    """A piece's points go to whoever last held its lane while a piece was being aimed."""

    def __init__(self) -> None:
        self.builders: list[Score | None] = [None] * LANES  # whose piece is in each lane
        self._scores: dict[str, Score] = {}  # by token
        self._counted = [0] * LANES

    def update(self, game: StackFall, seats: Sequence[Player | None]) -> None:
        """Call this after every step."""
        for index, (lane, seat) in enumerate(zip(game.lanes, seats, strict=True)):
            aiming = lane.joined and game.phase == AIMING and lane.state != OUT
            if seat and (aiming or lane.inherited):
                score = self.builders[index] = self._scores.setdefault(seat.token, Score(index))
                score.lane = index
            if seat and seat.token in self._scores:
                self._scores[seat.token].name = seat.name
            builder = self.builders[index]
            if builder and not lane.inherited:
                builder.points += lane.score - self._counted[index]
                builder.topped_out |= lane.state == WINS
                self._counted[index] = lane.score

    def of(self, player: Player) -> Score | None:
        """None if they have had no piece in this game."""
        return self._scores.get(player.token)

    def by_lane(self) -> list[Score]:
        return sorted(self._scores.values(), key=lambda score: score.lane)

    def ranking(self) -> list[Score]:
        return sorted(self.by_lane(), key=_merit, reverse=True)

    def winners(self) -> list[Score]:
        """Topping out wins, and then the most points. Alone, only topping out does."""
        ranking = self.ranking()
        if len(ranking) == 1 and not ranking[0].topped_out:
            return []
        return [score for score in ranking if score.points and _merit(score) == _merit(ranking[0])]


def _merit(score: Score) -> tuple[bool, int]:
    return score.topped_out, score.points
