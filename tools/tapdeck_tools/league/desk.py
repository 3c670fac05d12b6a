"""Where a running league takes things in. It holds the clock, the limits and the order of the work."""

import asyncio
import logging
import math
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tapdeck_tools.league import closing, entries, names, replays, solana
from tapdeck_tools.league.database import Db, changing
from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.league.rounds import HOUR_S
from tapdeck_tools.serving.allowance import Allowance

RATE = 600  # requests a minute that change something, from one address. A whole club may share one
_LONG_TAPE = 5  # requests that one counts as
_GUESS = 20
_TICK_S = 0.5
_LOG = logging.getLogger(__name__)

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Settings:
    game_files: Sequence[Path] = ()
    pot: int = 0  # lamports an hour
    join_code: str = ""
    url: str = ""  # where players open the page, if that is known
    rate: int = RATE
    clock: Callable[[], float] = time.time


@dataclass(frozen=True)
class Caller:
    address: str
    token: str


class Desk:
    """Belongs to one event loop, which reads through `db`. One thread makes every change."""

    def __init__(self, db: Db, writer_db: Db, settings: Settings) -> None:
        self.db = db
        self.settings = settings
        self._writer_db = writer_db
        self._writer = ThreadPoolExecutor(1)
        self._quick = replays.Lane(settings.game_files, quick=True)
        self._long = replays.Lane(settings.game_files, quick=False)
        self._allowances: dict[str, Allowance] = {}
        self._arrivals_s: list[float] = []  # of the tapes in hand
        self._hour = -1  # the last that was opened
        self._trouble = ""  # what was last logged

    def stop(self) -> None:
        self._writer.shutdown()

    async def _change(self, work: Callable[[Db], Outcome]) -> Outcome:
        def commit() -> Outcome:
            with changing(self._writer_db):
                return work(self._writer_db)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, commit)
        except sqlite3.Error as error:
            raise Refusal(Reason.STORAGE, f"the league cannot store anything now: {error}", 10) from error

    def admit(self, caller: Caller) -> None:
        """Counts a request against its address."""
        if wait_s := math.ceil(self._allowance(caller).wait_s(time.monotonic())):
            limit = f"the limit is {self.settings.rate} a minute"
            raise Refusal(Reason.RATE, f"too many requests from your address: {limit}", wait_s)
        self._charge(caller, 1)

    def _allowance(self, caller: Caller) -> Allowance:
        fresh = Allowance(self.settings.rate / 60, self.settings.rate, time.monotonic())
        return self._allowances.setdefault(caller.address, fresh)

    def _charge(self, caller: Caller, requests: int) -> None:
        self._allowance(caller).spend(requests, time.monotonic())

    def _check_join(self, caller: Caller, typed: str) -> None:
        wanted, given = (names.plain_code(code).encode() for code in (self.settings.join_code, typed))
        if wanted and not given:
            raise Refusal(Reason.JOIN, "this league needs its join code; ask the host")
        if wanted and not secrets.compare_digest(wanted, given):
            self._charge(caller, _GUESS - 1)
            raise Refusal(Reason.JOIN, "that is not this league's join code")

    def _wallet(self, typed: str) -> str:
        """With no prizes, none is kept."""
        return solana.address(typed) if self.settings.pot else ""

    async def enter(self, caller: Caller, text: str, name: str, wallet: str, join: str) -> entries.Receipt:
        """It returns only once the entry is on the disk."""
        self._check_join(caller, join)
        wallet = self._wallet(wallet)
        offer = replays.Offer(text, names.tidy(name), self.settings.clock())
        self._arrivals_s.append(offer.arrived_s)
        try:
            run = await self._replay(caller, offer)
            return await self._change(
                lambda db: entries.add(db, run, caller.token, wallet, self.settings.pot)
            )
        finally:
            self._arrivals_s.remove(offer.arrived_s)

    async def _replay(self, caller: Caller, offer: replays.Offer) -> replays.Run:
        if len(offer.text) <= replays.QUICK_CHARS:
            with suppress(replays.Long):
                return await self._quick.examine(offer)
        self._charge(caller, _LONG_TAPE - 1)
        return await self._long.examine(offer)

    async def sign_up(self, caller: Caller, name: str, was: str, wallet: str | None, join: str) -> str:
        """Claims a name with no run, and returns it tidied.

        It takes the place of the name `was`, if one is given. A wallet of None leaves the one that it has.
        """
        self._check_join(caller, join)
        name, was, address = names.tidy(name), names.tidy(was), self._wallet(wallet or "")
        if not name:
            raise Refusal(Reason.NAME, "give a name")

        def work(db: Db) -> None:
            if was:
                entries.rename(db, names.own(db, was, caller.token), name)
            player = names.claim(db, name, caller.token)
            if wallet is not None and self.settings.pot:
                names.set_wallet(db, player, address)

        await self._change(work)
        return name

    async def issue_code(self, caller: Caller, name: str) -> str:
        name, now_s = names.tidy(name), self.settings.clock()
        return await self._change(lambda db: names.issue_code(db, names.own(db, name, caller.token), now_s))

    async def move(self, caller: Caller, code: str) -> str:
        self._charge(caller, _GUESS - 1)
        return await self._change(lambda db: names.move(db, code, caller.token, self.settings.clock()))

    async def tick(self) -> None:
        """Opens the hour, and closes what is due. That waits for each tape that arrived in time."""
        now_s = self.settings.clock()
        hour, by_s = int(now_s // HOUR_S), min([now_s, *self._arrivals_s])
        try:
            if hour != self._hour:
                await self._change(lambda db: closing.set_pot(db, self.settings.pot, now_s))
                self._hour = hour
            if closing.due(self.db, by_s):
                await self._change(lambda db: closing.close(db, by_s))
            self._trouble = ""
        except (Refusal, sqlite3.Error) as error:
            if str(error) != self._trouble:
                _LOG.error("a table cannot be opened or closed yet: %s", error)
            self._trouble = str(error)

    async def keep_time(self) -> None:
        """For as long as the server runs."""
        while True:
            await asyncio.sleep(_TICK_S)
            await self.tick()
            now_s = time.monotonic()
            self._allowances = {key: it for key, it in self._allowances.items() if not it.is_full(now_s)}
