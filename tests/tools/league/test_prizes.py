import csv
import io
import logging
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leagues import CLOSES_S, HOUR, NOW_S, live, tower, wallet
from tapdeck_tools.league import solana
from tapdeck_tools.league.refusal import Refusal

PAYOUTS = ("payouts", "--hour", HOUR)
HEADER = "recipient,amount,lockup_date\n"
TOKEN_PROGRAM = "TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA"  # a real address


def test_the_top_ten_share_the_pot_to_the_lamport_and_the_same_on_every_call(start):
    league = start(pot=1_000_000_007)
    players = {f"P{number}": league.client() for number in range(1, 13)}
    for number, (name, player) in enumerate(players.items(), 1):
        player.send(live(300 + 60 * number), name, wallet=wallet(number))
    league.now_s = CLOSES_S - 1
    early = league.command(*PAYOUTS)
    assert (early.code, early.out) == (2, "") and "does not close until" in early.err
    league.close_hour()
    table = league.client().table()
    first = league.command(*PAYOUTS)
    amounts = ["0.100000001"] * 7 + ["0.1"] * 3
    lines = [f"{wallet(int(row[1][1:]))},{amount},\n" for row, amount in zip(table, amounts, strict=True)]
    assert (first.code, first.out, first.err) == (0, HEADER + "".join(lines), "")
    assert sum(Decimal(row["amount"]) for row in csv.DictReader(io.StringIO(first.out))) == Decimal(
        "1.000000007"
    )

    winner = table[0][1]
    assert players[winner].post("names", name=winner, wallet=wallet(99))["ok"]
    league.command("league", "remove", "--name", table[1][1])
    later = start(pot=5, now_s=CLOSES_S + 1).command(*PAYOUTS)
    assert later.out == first.out and f"removed since the close: rank 2 ({table[1][1]})" in later.err


def test_a_winner_with_no_address_is_named_and_a_nameless_run_takes_no_share(start):
    league = start(pot=solana.LAMPORTS)
    ada, bo = league.client(), league.client()
    league.client().send(live(1200), wallet=wallet(1))
    ada.send(live(900), "Ada", wallet=wallet(2))
    ada.post("names", name="Ada", wallet="")
    bo.send(live(600), "Bo")
    bo.post("names", name="Bo", wallet=wallet(3))
    bo.post("names", name="Bo")
    bo.send(live(600), "Bo", wallet=wallet(4))  # the same tape again
    league.close_hour()
    done = league.command(*PAYOUTS)
    assert done.out == f"{HEADER}{wallet(3)},0.5,\n"
    assert done.err == "not paid: rank 2 (Ada) gave no address for 0.5 SOL\n"
    assert league.command(*PAYOUTS, "--json").json == [
        {"rank": 2, "name": "Ada", "lamports": 500_000_000, "wallet": None},
        {"rank": 3, "name": "Bo", "lamports": 500_000_000, "wallet": wallet(3)},
    ]


def test_payouts_closes_an_hour_that_the_server_did_not_live_to_close_with_its_last_pot(start):
    start(pot=7).client().send(live(), "Ada", wallet=wallet(1))
    league = start(pot=2 * solana.LAMPORTS, now_s=NOW_S + 60)
    league.stop()
    league.now_s = CLOSES_S
    assert league.command(*PAYOUTS).out == f"{HEADER}{wallet(1)},2,\n"
    empty = league.command("payouts", "--hour", HOUR - 1)
    assert (empty.code, empty.out, empty.err) == (0, HEADER, "that hour has no winners\n")


def test_without_a_pot_no_address_is_kept_and_there_are_no_payouts(league):
    ada = league.client()
    assert ada.send(live(), "Ada", wallet=TOKEN_PROGRAM)["ok"]
    assert ada.post("names", name="Ada", wallet=TOKEN_PROGRAM)["ok"]
    assert ada.get("/api/league")["pot"] is None
    assert not any(TOKEN_PROGRAM.encode() in file.read_bytes() for file in league.folder.iterdir())
    league.close_hour()
    done = league.command(*PAYOUTS)
    assert done.code == 2 and "no --pot" in done.err


def test_an_address_is_checked_for_form_and_never_shown_whole(start, caplog):
    caplog.set_level(logging.INFO)
    league = start(pot=1)
    ada = league.client()
    key = TOKEN_PROGRAM * 2
    for wrong in (
        key,
        TOKEN_PROGRAM[:-3],
        TOKEN_PROGRAM.replace("Q", "0"),
        "z" * 44,
        "0x" + "a" * 40,
        "é" * 40,
    ):
        answer = ada.send(live(), "Ada", wallet=wrong)
        assert answer.refusal == (400, "wallet") and wrong[:20] not in answer["error"]
    shown = [ada.send(tape, "Ada", wallet=f" \u200e{TOKEN_PROGRAM}\n").body for tape in (live(), tower())]
    league.close_hour()
    routes = ("league", f"hours/{HOUR}", "hours", "days/today", "weeks/today")
    shown += [ada.get(f"/api/{route}").body for route in routes]
    shown += [caplog.text.encode(), league.command("league", "list", "--hour", HOUR, "--json").out.encode()]
    assert all(b"Ada" in text and TOKEN_PROGRAM[:5].encode() not in text for text in shown)
    assert ada.get("/api/league")["names"] == [{"name": "Ada", "wallet": "Toke…Q5DA"}]
    assert league.client().get("/api/league")["names"] == []
    assert league.command(*PAYOUTS).out == f"{HEADER}{TOKEN_PROGRAM},0.000000001,\n"


@given(st.integers(1, solana.MOST_SOL * solana.LAMPORTS))
def test_amounts_are_exact_both_ways(lamports):
    text = solana.sol_text(lamports)
    assert Decimal(text) * 10**9 == lamports == solana.lamports(text)


@pytest.mark.parametrize("text", ["", ".", "0", "-1", "1,5", "1e3", "nan", "0.0000000001", "1000000000", "١"])
def test_an_amount_that_is_not_plain_sol_is_refused(text):
    with pytest.raises(ValueError, match="not an amount of SOL"):
        solana.lamports(text)


@given(st.text(max_size=50) | st.text(TOKEN_PROGRAM + ',"\n=', min_size=42, max_size=45))
def test_whatever_passes_for_an_address_is_one_plain_cell(typed):
    with suppress(Refusal):
        address = solana.address(typed)
        assert not address or (address.isascii() and address.isalnum() and 32 <= len(address) <= 44)
