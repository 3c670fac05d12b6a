"""`tapdeck levels generate`: a campaign of solved levels, and a report on it."""

from collections.abc import Callable, Hashable
from pathlib import Path
from statistics import fmean
from typing import Any

from tapdeck.games.cups.level import INK
from tapdeck_emulator import atomic
from tapdeck_tools.levels import campaign, folders, packs
from tapdeck_tools.levels.campaign import Made
from tapdeck_tools.levels.design import Design
from tapdeck_tools.progress import progress

BAND = 50
VARIATIONS: dict[str, Callable[[Design], bool]] = {
    "cut-outs": lambda design: any(not cell.cups for cell in design.cells),
    "mystery": lambda design: any(cell.mystery for cell in design.cells),
    "locks": lambda design: any(tray.lock for tray in design.trays),
    "capacities": lambda design: len({tray.capacity for tray in design.trays}) > 1,
}


def _likeness(design: Design) -> Hashable:
    """The same for levels that differ only by their colours or by a mirror."""
    forms = set()
    for level in (design.level(), design.level(mirror=True)):
        order = list(dict.fromkeys([0, *level.inks]))
        trays = tuple(tray & ~INK | order.index(tray & INK) for tray in level.trays)
        pile = bytes(map(order.index, level.inks)), bytes(level.cups), bytes(level.mystery), bytes(level.xs)
        forms.add((pile, level.queues, trays, level.pegs, level.peg_cups, level.rim_only))
    return frozenset(forms)


def report(levels: list[Made]) -> dict[str, Any]:
    designs = [made.design for made in levels]
    bands = [levels[at : at + BAND] for at in range(0, len(levels), BAND)]
    return {
        "count": len(levels),
        "stages": {stage: sum(made.stage == stage for made in levels) for stage in campaign.STAGES},
        "duplicate_rate": round(1 - len(set(map(_likeness, designs))) / len(designs), 4),
        "thoughtless_wins": [made.design.number for made in levels if made.thoughtless],
        "first_levels": {
            name: next((design.number for design in designs if has(design)), None)
            for name, has in VARIATIONS.items()
        },
        "difficulty": [
            {
                "first": band[0].design.number,
                "last": band[-1].design.number,
                "random_win_rate": round(fmean(made.random_rate for made in band), 3),
                "digging_win_rate": round(fmean(made.digging_rate for made in band), 3),
                "par": round(fmean(made.par for made in band), 1),
                "stacks": round(fmean(sum(cell.cups > 0 for cell in made.design.cells) for made in band), 1),
                "peg_room": round(fmean(made.design.pegs * made.design.peg_cups for made in band), 1),
            }
            for band in bands
        ],
    }


def print_report(facts: dict[str, Any]) -> None:
    print("Stages:", ", ".join(f"{count} {stage}" for stage, count in facts["stages"].items()))
    print(f"Duplicates, colours and mirrors aside: {facts['duplicate_rate']:.1%}")
    print("First met:", ", ".join(f"{name} {at or 'never'}" for name, at in facts["first_levels"].items()))
    print("Won by a thoughtless rule:", ", ".join(map(str, facts["thoughtless_wins"])) or "none")
    print(
        f"Levels     Stacks  Peg room   Par  Random  Digging (wins in {campaign.REPORT_PLAYS} plays a level)"
    )
    for band in facts["difficulty"]:
        span = f"{band['first']}-{band['last']}"
        sizes = f"{band['stacks']:>6} {band['peg_room']:>9} {band['par']:>5}"
        print(f"{span:<10} {sizes} {band['random_win_rate']:>7.0%} {band['digging_win_rate']:>8.0%}")


def generate(
    count: int, seed: int, attempts: int, folder: Path | None, pack: Path | None, force: bool
) -> list[Made]:
    """Make the levels, and write them to a folder, a pack or both."""
    if folder:
        folders.claim(folder, force, pack)
    if pack:
        packs.claim(pack, force)
    kept = packs.following(pack) if pack else b""
    levels = []
    with progress() as tell:
        for number in range(1, count + 1):
            levels.append(campaign.make(seed, attempts, number))
            tell(f"{number} of {count} levels solved")
    if folder:
        folders.save_folder(folder, [made.design for made in levels])
    if pack:
        atomic.write(pack, packs.squeeze([made.record for made in levels]) + kept)
    return levels
