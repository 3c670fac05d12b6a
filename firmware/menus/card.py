"""The title card."""

from firmware import catalog
from firmware.memory import load
from firmware.menus import tickets
from firmware.route import Route
from firmware.store import attempts, bests
from tapdeck import emblem
from tapdeck.build import DATE, HOUR
from tapdeck.calendar import format_day
from tapdeck.canvas import CENTRE, END, text_width
from tapdeck.game import BACK, HOLD, START, TAP
from tapdeck.layout import MODS_JOIN, TEXT_PX, fit, wrap
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, PANEL, TEXT, pill
from tapdeck.ticket import LIVE, OFFICIAL, Ticket
from tapdeck.time_text import hh_mm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_DEMO_AFTER_MS = 12000
_CHECK_EVERY_MS = 1000
_CHECKS_A_MOD = 2  # for which its line shows


def _header(ui: "Ui", ticket: Ticket) -> None:
    canvas = ui.canvas
    build = ticket.build
    official = ticket.standing == OFFICIAL
    canvas.rect(0, 0, 160, 13, PANEL)
    badge = "OFFICIAL" if official else catalog.badge(ticket, ui.clock.today())
    width = text_width(badge)
    colour = GOLD if official else CORAL if ticket.standing == LIVE else DIM
    pill(canvas, 151 - width, 1, width + 8, 11, colour)
    canvas.text(badge, 155, 3, NIGHT, 1, END)
    if build.kind == HOUR:
        label = "%s %s" % (build.ticker.upper(), hh_mm(build.value * 3600 + ui.clock.offset_min * 60))
    else:
        label = format_day(build.value) if build.kind == DATE else "Practice"
    canvas.text(label, 5, 3, TEXT)


def _figure(ui: "Ui", x: int, y: int, label: str, value: int, small: bool) -> None:
    if value:
        ui.canvas.text(label, x, y, DIM, 1, CENTRE)
        ui.canvas.number(value, x, y + 9, TEXT, 1 if small or value >= 1000 else 2, CENTRE)


def _figures(ui: "Ui", ticket: Ticket, crowded: bool) -> None:
    """To either side of the emblem: the best, the next medal, and for the official run the streak."""
    best = bests.to_beat(ui.save, ticket)
    medal, least = bests.next_medal(getattr(load("tapdeck.games." + ticket.game), "MEDALS", ()), best)
    y = 17 if crowded else 22
    if ticket.standing != OFFICIAL:
        _figure(ui, 28, y, medal + " at", least, crowded)
        _figure(ui, 132, y, "Best", best, crowded)
        return
    _figure(ui, 132, 17 if least else y, "Best", best, bool(least))
    _figure(ui, 132, 36 if best else y, medal + " at", least, bool(best))
    streak = attempts.streak(ui.save, ticket.build.value)
    _figure(ui, 28, y, "Streak", streak, False)
    if not streak:
        lost = attempts.lost_streak(ui.save, ticket.build.value)
        for i, line in enumerate(("Streak", "of %d" % lost, "ended") if lost else ("One try", "a day")):
            ui.canvas.text(line, 28, (20 if lost else 25) + 10 * i, CORAL if lost else DIM, 1, CENTRE)


def _mod_rows(mods: "tuple[str, ...]") -> "list[str]":
    """One line, or two of about equal length, broken between names if they allow it."""
    lines = wrap(MODS_JOIN.join(mods))[:2] if mods else []
    half = (len(mods) + 1) // 2
    halves = [MODS_JOIN.join(mods[:half]), MODS_JOIN.join(mods[half:])]
    if len(lines) > 1 and max([text_width(line) for line in halves]) <= TEXT_PX:
        return halves
    return [line.strip(MODS_JOIN) for line in lines]


def _draw(ui: "Ui", ticket: Ticket, words: "list[str]") -> None:
    title, pitch, controls = words[:3]
    canvas = ui.canvas
    ui.clear()
    _header(ui, ticket)
    mods = _mod_rows(ticket.mods)
    if words[4:]:
        mods = [""] * (len(mods) + 1)  # room for what `mod_lines` draws
    if ui.save.notice and not mods:
        mods = ["Scores are not being saved"]
    big = len(mods) < 2
    crowded = len(mods) > 2
    top = 15 if crowded else 17
    colour = emblem.draw(canvas, catalog.emblem_for(ticket), 56 if big else 64, top, 3 if big else 2)
    _figures(ui, ticket, crowded)
    y = 57 if not mods else 54 if big else 39 if crowded else 48
    scale = 2 if text_width(title, 2) <= TEXT_PX + 8 else 1
    if scale == 2:
        canvas.text(title, 81, y + 1, PANEL, 2, CENTRE)
    canvas.text(fit(title), 80, y + 8 - 4 * scale, colour, scale, CENTRE)
    y += 18 if mods else 20
    for line in wrap(pitch)[:2]:
        canvas.text(line, 80, y, TEXT, 1, CENTRE)
        y += 9 if mods else 10
    canvas.text(fit(controls), 80, y + (1 if mods else 3), MINT, 1, CENTRE)
    for i, line in enumerate(mods):
        canvas.text(line, 80, 114 - 9 * (len(mods) - i), LILAC, 1, CENTRE)


def show(ui: "Ui") -> "Screen":
    here = ui.trail.here if ui.trail.here.detail else catalog.deal_card(ui.hardware, ui.trail)
    ticket = here.ticket
    assert ticket
    standing = tickets.standing(ui, ticket)
    if ticket.standing == OFFICIAL and standing != OFFICIAL:
        return tickets.today(ui)
    if here.detail == tickets.TAPPED:
        return ticket
    ticket.standing = standing
    words = here.detail.decode().split("\0")
    _draw(ui, ticket, words)
    ui.offer("play", "menu" if ui.trail.back.screen == "home" else "back")
    has_bot, lines = words[3], words[4:]
    left_alone_ms = checks = 0
    while True:
        if lines and not checks % _CHECKS_A_MOD:
            at = checks // _CHECKS_A_MOD % len(lines)
            load("firmware.menus.mod_lines").draw(
                ui.canvas, _mod_rows(ticket.mods), ticket.mods[at], lines[at]
            )
        checks += 1
        gesture = yield from ui.wait(ui.timer(_CHECK_EVERY_MS))
        if gesture & (TAP | START):
            return ticket
        if gesture & (HOLD | BACK):
            ui.beep("back")
            return ui.trail.back
        if tickets.standing(ui, ticket) != standing:
            return here
        left_alone_ms = 0 if gesture or ui.hardware.keys.down else left_alone_ms + _CHECK_EVERY_MS
        if has_bot and left_alone_ms >= _DEMO_AFTER_MS:
            return Route("demo", ticket.game, ticket, here.detail)
