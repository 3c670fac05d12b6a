"""The user's games that earlier deploys put on a drive, which each deploy builds again."""

from tapdeck_tools.deploy import manifest, plan
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.deploy.payload import SOURCE
from tapdeck_tools.deploy.volume import Volume


def games(volume: Volume) -> dict[str, bytes]:
    """Their source, by the path of the .py file. One that the user dropped in or edited is left out."""
    listed = manifest.parse(plan.read_replaced(volume, manifest.PATH))
    paths = [GAMES + name for name in volume.entries(GAMES.rstrip("/")) or () if not name.startswith(".")]
    found = {}
    for path in paths:
        stem = path.removesuffix(SOURCE)
        if path.endswith(SOURCE) and (stem + ".mpy" in paths or stem + ".py" in paths):
            source = volume.read(path) or b""
            if source.startswith(volume.read(stem + ".py") or b""):  # none, or a copy that was cut short
                found[stem + ".py"] = source
    own = {entry.path for entry in listed if entry.owner == "own" and entry.path.startswith(GAMES)}
    for path in [path for path in own if path.endswith(".py")]:
        data = volume.read(path)
        if data is not None and manifest.entries({path: data}, "own") <= listed:
            found[path] = data
    return dict(sorted(found.items()))
