"""Shows a game's own menus, and hands them what they may use of the console."""

from firmware import catalog
from firmware.memory import Loan, load
from firmware.menus import tickets
from firmware.menus.ui import LIST_SOUNDS, Ui
from firmware.route import Route
from firmware.store import attempts, bests
from tapdeck import schedule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.build import Build
    from tapdeck.protocols import Host, Reader, Screen
    from tapdeck.ticket import Ticket


class FrontHost:
    """`Host` in tapdeck/protocols.pyi describes each member."""

    def __init__(self, ui: Ui, game: str, section: str) -> None:
        self.ui = ui
        self.notes = ui.trail.cursors
        self.today = ui.clock.today()
        self.to_front = Route("front", game)
        self.to_list = Route("games")
        self.to_codes = tickets.codes()
        self.to_calendar = Route("calendar")
        self._game = game
        self._section = section

    def saved(self) -> bytes:
        return self.ui.save.sections.get(self._section, b"")

    def keep(self, data: bytes) -> None:
        self.ui.save.put_own(self._section, data)
        self.ui.save.write()

    def record(self, name: str) -> int:
        return bests.record(self.ui.save, name)

    def reader(self, name: str) -> "Reader":
        from firmware.player.data import reader

        return reader(load("tapdeck.games." + self._game), name)

    def is_pressed(self) -> bool:
        return bool(self.ui.hardware.keys.down)

    def fresh_build(self) -> "Build":
        return tickets.fresh_build(self.ui, self._game)

    def hourly_build(self) -> "Build":
        return schedule.build_for(self._game, self.ui.clock.hour())

    def to_card(self, build: "Build", setup: bytes = b"") -> Route:
        return tickets.card(build, setup)

    def to_friends(self, setup: bytes = b"") -> Route:
        return tickets.friends(self.ui, self._game, setup)

    def to_result(self, again: "Ticket") -> Route:
        return Route("result", again.game, again)

    def to_today(self) -> Route:
        return tickets.today(self.ui)

    def played(self) -> bool:
        return attempts.played(self.ui.save, self.today)

    def official_best(self) -> int:
        return bests.official(self.ui.save)

    def official_score(self) -> "int | None":
        with Loan():
            recap = load("firmware.store.recap").official(self.ui.save, self.today)
        return recap.summary[0][1] if recap else None


def show(ui: Ui) -> "Screen":
    """With a ticket in the route it is the screen after a run, and the detail is the run's news."""
    route = ui.trail.here
    ui.hardware.speaker.load(LIST_SOUNDS)  # first, so that the synth and the front never lie side by side
    front = catalog.part(route.game, "front")
    host: "Host" = FrontHost(ui, route.game, getattr(front, "SECTION", ""))
    if not hasattr(front, "menu"):  # a module that only shares the name
        return Route("modes", route.game)
    ui.wake = host.to_front
    if route.ticket and ui.trail.result:
        return (yield from front.after(host, ui.trail.result, route.detail.decode()))
    ui.trail.back = host.to_front
    return (yield from front.menu(host))
