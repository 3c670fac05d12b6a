"""The built-in games that `--without` keeps off a small drive."""

from collections.abc import Collection, Mapping

from tapdeck import schedule
from tapdeck_tools import games
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.errors import BadInput


def optional() -> list[str]:
    """The console starts at the daily game, and can do without any other."""
    return [game for game in games.shipped() if game != schedule.DAILY]


def chosen(names: Collection[str]) -> set[str]:
    """The ids of the games that the option names."""
    for name in names:
        if games.id_of(name) not in optional():
            raise BadInput(f"--without {name}: the games that can be left out are {', '.join(optional())}")
    return set(map(games.id_of, names))


def game_of(path: str) -> str:
    """The id of the game that a file of the drive belongs to, or ""."""
    return path.removeprefix(GAMES).split("/")[0].split(".")[0] if path.startswith(GAMES) else ""


def advice(files: Mapping[str, bytes], short_bytes: int, cluster_bytes: int) -> str:
    """The options that leave out the fewest games and free that much, or "" if none do."""
    sizes = dict.fromkeys(optional(), 0)
    for path, data in files.items():
        if game_of(path) in sizes:
            sizes[game_of(path)] += -(-len(data) // cluster_bytes) * cluster_bytes
    options = []
    for game in sorted(sizes, key=lambda game: -sizes[game]):
        options.append(f"--without {game}")
        short_bytes -= sizes[game]
        if short_bytes <= 0:
            return " ".join(options)
    return ""
