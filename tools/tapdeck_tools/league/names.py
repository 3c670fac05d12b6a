"""Names and their owners. A browser proves itself by a secret token, of which only a hash is kept."""

import hashlib
import sqlite3
import unicodedata

import regex

from tapdeck.tape import MAX_NAME
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.serving.codes import new_code
from tapdeck_tools.tapes.ranking import NAMELESS, player_of

CODE_LASTS_S = 3600
_CODE_LETTERS = 10  # 49 bits
_MOST_TYPED = 250  # characters of a name or a code, before what is invisible goes
# Marks of direction and the like. Joiners and a flag's tags stay, since emoji and some scripts need them.
_INVISIBLE = regex.compile(r"[\p{Cf}--[\u200c\u200d\U000e0020-\U000e007f]]", regex.V1)
_UNFIT = regex.compile(r"[\p{Cc}\p{Cs}]")


def tidy(typed: str) -> str:
    """A name as the tables show it, or "" if nothing of it shows."""
    name = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", typed[:_MOST_TYPED])).split())
    if len(name) > MAX_NAME or len(typed) > _MOST_TYPED:
        raise Refusal(Reason.NAME, f"a name has at most {MAX_NAME} characters")
    if _UNFIT.search(name):
        raise Refusal(Reason.NAME, "a name cannot hold control characters")
    if player_of(name) == NAMELESS:
        raise Refusal(Reason.NAME, f"'{NAMELESS}' stands for runs with no name; choose another")
    return name if player_of(name) else ""


def plain_code(typed: str) -> str:
    """A code, whatever its case, spaces and hyphens."""
    return "".join(filter(str.isalnum, player_of(typed[:_MOST_TYPED])))


def hashed(secret: str) -> bytes:
    """Tokens and codes are random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode()).digest()


def find(db: Db, name: str) -> sqlite3.Row | None:
    row: sqlite3.Row | None = db.execute("SELECT * FROM players WHERE key = ?", (player_of(name),)).fetchone()
    return row


def owned(db: Db, token: str, most: int) -> list[sqlite3.Row]:
    """The oldest first. A host who enters the runs of others' boards has many."""
    query = "SELECT * FROM players WHERE token_hash = ? AND NOT removed ORDER BY id LIMIT ?"
    return db.execute(query, (hashed(token), most)).fetchall()


def own(db: Db, name: str, token: str) -> int:
    """The id of the player of that name, who must be the token's."""
    player = find(db, name)
    if not player:
        raise Refusal(Reason.NAME, f"nobody has the name '{name}' yet")
    if player["removed"]:
        raise Refusal(Reason.NAME, f"the host has removed the name '{name}'")
    if player["token_hash"] != hashed(token):
        raise Refusal(
            Reason.NAME,
            f"the name '{name}' belongs to another browser: choose another, or move it here with a code",
        )
    return int(player["id"])


def claim(db: Db, name: str, token: str) -> int:
    """As `own`, but a free name becomes the token's. No name is always a new player."""
    if find(db, name):
        return own(db, name, token)
    fields = (player_of(name), name, hashed(token)) if name else (None, NAMELESS, None)
    return db.execute("INSERT INTO players (key, name, token_hash) VALUES (?, ?, ?)", fields).lastrowid or 0


def set_wallet(db: Db, player: int, wallet: str) -> None:
    """An empty one takes it away."""
    db.execute("UPDATE players SET wallet = ? WHERE id = ?", (wallet or None, player))


def issue_code(db: Db, player: int, now_s: float) -> str:
    """It takes the place of any earlier one."""
    code = new_code(_CODE_LETTERS)
    query = "UPDATE players SET code_hash = ?, code_until_s = ? WHERE id = ?"
    db.execute(query, (hashed(code), now_s + CODE_LASTS_S, player))
    half = _CODE_LETTERS // 2
    return f"{code[:half]}-{code[half:]}".upper()


def move(db: Db, code: str, token: str, now_s: float) -> str:
    """Gives the code's name to the token, and returns it. The browser that had it has it no more."""
    query = "SELECT id, name FROM players WHERE code_hash = ? AND code_until_s > ? AND NOT removed"
    player = db.execute(query, (hashed(plain_code(code)), now_s)).fetchone()
    if not player:
        raise Refusal(Reason.CODE, "that code is wrong, used or more than an hour old")
    query = "UPDATE players SET token_hash = ?, code_hash = NULL WHERE id = ?"
    db.execute(query, (hashed(token), player["id"]))
    return str(player["name"])
