"""The big screen's picture: the lanes with their players below, and beside them the title and QR code."""

import math
from functools import lru_cache
from typing import NamedTuple

import segno
from PIL import Image

from tapdeck.canvas import CENTRE, END, WIDTH, Canvas, rgb, text_width
from tapdeck.games import stackfall
from tapdeck.games.stackfall.tower import LIMIT
from tapdeck.games.stackfall.view import COLOURS, NAMES
from tapdeck.layout import fit
from tapdeck.surface import MemorySurface
from tapdeck.theme import DIM, GOLD, MINT, NIGHT, TEXT
from tapdeck_emulator.picture import from_surface
from tapdeck_tools.filming import Camera
from tapdeck_tools.party.match import Match
from tapdeck_tools.party.names import lettered
from tapdeck_tools.party.room import LANES
from tapdeck_tools.party.scores import Score
from tapdeck_tools.serving.network import LOOPBACK

SIZE = (256, 144)  # 16:9

_SIDE_PX = SIZE[0] - WIDTH
_LANE_PX = WIDTH // LANES
_CAPTIONS_Y = 110  # the game's own captions start here. Ours cover them, since they show a lane's points
_CARD_PX = 132
_CARD_Y = 16
_CARD_ROWS = 5
_LINE_PX = 10
_MODULE_PX = 2
_BORDER = 3  # modules of white round the code
_FAINT = rgb(72, 64, 124)


class Caption(NamedTuple):
    name: str
    pieces: int
    points: int
    status: str


class _Row(NamedTuple):
    lane: int
    name: str
    points: int


class Screen:
    def __init__(self, url: str) -> None:
        self._url = url
        self._game: object = None

    def picture(self, match: Match, confirming: bool = False) -> Image.Image:
        """`confirming` asks the host to press Enter again."""
        if match.game is not self._game:
            self._game = match.game
            self._camera = Camera(match.game)
        picture = Image.new("RGB", SIZE)
        picture.paste(self._camera.picture())
        for index in range(LANES):
            picture.paste(_draw_caption(index, caption(match, index)), (1 + _LANE_PX * index, _CAPTIONS_Y))
        picture.paste(_draw_side(self._url, _news(match)), (WIDTH, 0))
        card = None
        if confirming:
            card = _draw_card("End game?", (), "Press Enter again")
        elif match.game.over and match.scores.ranking():
            card = _result_card(match)
        if card:
            picture.paste(card, ((WIDTH - _CARD_PX) // 2, _CARD_Y))
        return picture


def _spelt(name: str, lane: int) -> str:
    return lettered(name) or NAMES[lane]


def caption(match: Match, index: int) -> Caption:
    """A lane's player. One who has left is named until somebody takes their place."""
    player = match.seats[index]
    pieces = match.game.lanes[index].placed
    if not player:
        status = "reserved" if match.line else f"open: key {index + 1}"
        if left := match.scores.builders[index]:
            return Caption(_spelt(left.name, index), pieces, left.points, status)
        return Caption(NAMES[index], pieces, 0, status)
    status = match.state_of(index, player)
    if player.away:
        status = f"away {max(0, math.ceil(match.room.grace_left_s(player)))} s"
    score = match.scores.of(player)
    return Caption(_spelt(player.name, index), pieces, score.points if score else 0, status)


def _news(match: Match) -> tuple[str, ...]:
    news = []
    votes, voters = match.votes()
    if votes:
        news.append(f"{'Ready' if match.game.over else 'Restart'}: {votes} of {voters}")
    if match.line:
        first = lettered(match.line[0].name)
        news.append(f"{len(match.line)} in line" + (f": {first}" if first else ""))
    return tuple(news)


def _headline(winners: list[Score]) -> str:
    if len(winners) == 1:
        return f"{_spelt(winners[0].name, winners[0].lane)} wins!"
    return "A draw!" if winners else "Game over"


def _result_card(match: Match) -> Image.Image:
    best = match.scores.ranking()[:_CARD_ROWS]
    rows = tuple(_Row(score.lane, _spelt(score.name, score.lane), score.points) for score in best)
    footer = f"New game in {math.ceil(match.countdown / 60)}"
    return _draw_card(_headline(match.scores.winners()), rows, footer)


def _blank(width: int, height: int, colour: int) -> tuple[MemorySurface, Canvas]:
    surface = MemorySurface(width, height)
    canvas = Canvas(surface, width, height)
    canvas.fill(colour)
    return surface, canvas


@lru_cache(maxsize=2)
def _draw_card(headline: str, rows: tuple[_Row, ...], footer: str) -> Image.Image:
    height = 40 + _LINE_PX * len(rows)
    surface, canvas = _blank(_CARD_PX, height, GOLD)
    canvas.rect(1, 1, _CARD_PX - 2, height - 2, NIGHT)
    room_px = _CARD_PX - 6
    if text_width(headline, 2) <= room_px:
        canvas.text(headline, _CARD_PX // 2, 5, GOLD, 2, CENTRE)
    else:
        canvas.text(fit(headline, room_px), _CARD_PX // 2, 9, GOLD, 1, CENTRE)
    for place, row in enumerate(rows):
        y = 25 + _LINE_PX * place
        canvas.rect(8, y, 3, 7, rgb(*COLOURS[row.lane]))
        canvas.text(fit(row.name, _CARD_PX - 50), 15, y, TEXT)
        canvas.text(str(row.points), _CARD_PX - 8, y, TEXT, 1, END)
    canvas.text(footer, _CARD_PX // 2, height - 12, DIM, 1, CENTRE)
    return from_surface(surface)


@lru_cache(maxsize=4 * LANES)
def _draw_caption(index: int, words: Caption) -> Image.Image:
    width = _LANE_PX - 1
    surface, canvas = _blank(width, SIZE[1] - _CAPTIONS_Y, 0)
    canvas.rect(0, 0, width, 10, rgb(*COLOURS[index]))
    canvas.text(fit(words.name, width - 2), width // 2, 1, 0, 1, CENTRE)
    for piece in range(LIMIT):  # a tick for each piece of the goal
        canvas.rect(width // 2 - LIMIT + 2 * piece, 11, 1, 3, TEXT if piece < words.pieces else _FAINT)
    canvas.text(f"{words.points} pts", width // 2, 16, TEXT, 1, CENTRE)
    urgent = words.status.startswith(("away", "out", "wins"))
    canvas.text(words.status, width // 2, 25, GOLD if urgent else DIM, 1, CENTRE)
    return from_surface(surface)


@lru_cache(maxsize=2)
def _draw_side(url: str, news: tuple[str, ...]) -> Image.Image:
    surface, canvas = _blank(_SIDE_PX, SIZE[1], NIGHT)
    middle = _SIDE_PX // 2
    canvas.text(stackfall.TITLE, middle, 3, MINT, 2, CENTRE)
    canvas.text(f"Balance {LIMIT} pieces.", middle, 21, TEXT, 1, CENTRE)
    canvas.text("Let none fall.", middle, 30, TEXT, 1, CENTRE)
    invitation = "Phones: use --lan" if f"//{LOOPBACK}:" in url else "Scan to play"
    canvas.text(invitation, middle, 114, TEXT, 1, CENTRE)
    for row, line in enumerate(news):
        canvas.text(fit(line, _SIDE_PX - 4), middle, 125 + 9 * row, GOLD, 1, CENTRE)
    side = from_surface(surface)
    code = _draw_code(url)
    side.paste(code, (middle - code.width // 2, 41))
    return side


@lru_cache(maxsize=1)
def _draw_code(url: str) -> Image.Image:
    rows = list(segno.make_qr(url, error="l").matrix_iter(_MODULE_PX, _BORDER))
    pixels = bytes(0 if dark else 255 for row in rows for dark in row)
    return Image.frombytes("L", (len(rows), len(rows)), pixels)
