"""The ways into a run that the menus, the fronts and the shell share."""

from firmware import catalog
from firmware.memory import load
from firmware.route import PLAY, Route
from firmware.store import attempts, bests
from tapdeck import schedule
from tapdeck.build import DATE, HOUR, SEED, Build
from tapdeck.rng import hash_text
from tapdeck.ticket import LIVE, OFFICIAL, PRACTICE, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui

TAPPED = b"!"  # a card's detail, so that a press is not lost if saving the attempt needs a restart


def card(build: Build, setup: bytes = b"", standing: int = PRACTICE) -> Route:
    """To a build's title card, which deals the mods and, if none is given, the setup."""
    return Route("card", build.game, Ticket(build, (), setup, standing))


def game(ui: "Ui", name: str) -> Route:
    """To a game's front, or else to its build of this hour."""
    if catalog.has(name, "front"):
        return Route("front", name)
    return card(schedule.build_for(name, ui.clock.hour()))


def ways_to_play(name: str) -> Route:
    return Route("front" if catalog.has(name, "front") else "modes", name)


def friends(ui: "Ui", name: str, setup: bytes = b"") -> Route:
    """To pass and play, on a fresh seed."""
    return Route("friends", name, Ticket(fresh_build(ui, name), (), setup))


def codes() -> Route:
    """To the QR codes of `trail.recap`, and from there to `trail.back`."""
    return Route("qr", detail=b"\0back")


def today(ui: "Ui") -> Route:
    """To the daily game's card, or to its result once the attempt is used."""
    ui.trail.back = Route("home")
    day = ui.clock.today()
    if not attempts.played(ui.save, day):
        return card(Build(schedule.DAILY, DATE, day), b"", OFFICIAL)

    from firmware.store.recap import official

    recap = official(ui.save, day)
    if recap is None:
        return game(ui, schedule.DAILY)
    recap.medals = getattr(load("tapdeck.games." + schedule.DAILY), "MEDALS", ())
    ui.trail.recap = recap
    return Route("result")


def fresh_build(ui: "Ui", name: str) -> Build:
    return Build(name, SEED, hash_text("%d:%d" % (ui.clock.now(), ui.hardware.device.ticks_ms())))


def again(ui: "Ui", last: Ticket) -> Ticket:
    """Another go: practice in today's setup after an official run, and a fresh seed after a seeded one."""
    if last.standing == OFFICIAL:
        setup = Build(last.game, DATE, ui.clock.today()).setup(load("tapdeck.games." + last.game))
        return Ticket(fresh_build(ui, last.game), (), setup)
    build = fresh_build(ui, last.game) if last.build.kind == SEED else last.build
    return Ticket(build, last.mods, last.setup)


def standing(ui: "Ui", ticket: Ticket) -> int:
    """What the ticket would count for if its run began now."""
    build = ticket.build
    if build.kind == HOUR:
        hour = ui.clock.hour()
        return LIVE if build.value == hour and schedule.live(hour).ticker == build.ticker else PRACTICE
    if ticket.standing == OFFICIAL and build.value == ui.clock.today():
        return PRACTICE if attempts.played(ui.save, build.value) else OFFICIAL
    return PRACTICE


def punch(ui: "Ui", ticket: Ticket) -> Route:
    """To the run itself. An official attempt is used up, and saved, before its first step."""
    now = standing(ui, ticket)
    if ticket.standing == OFFICIAL:
        if now != OFFICIAL:
            return today(ui)
        ui.hardware.device.autoreload(False)  # or a computer touching the drive would end the attempt
        ui.trail.here.ticket, ui.trail.here.detail = ticket, TAPPED  # the same route, so one more try only
        attempts.use(ui.save, ticket.build.value, ui.clock.typed)
    ticket.standing = now
    catalog.follow_settings(ui.hardware, ticket)
    ui.trail.result = ui.trail.recap = None  # the run needs their room
    run = Route(PLAY, ticket.game, ticket, bests.ghost(ui.save, ticket, ui.clock.today()))
    ui.save.write()  # last, so that nothing can fail between using the attempt up and the run
    return run
