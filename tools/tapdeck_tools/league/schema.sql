-- Version 1. A change needs a new version and a migration in database.py.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT UNIQUE,  -- what every spelling of the name shares. NULL for one run with no name
    name TEXT NOT NULL,  -- as it was first spelled
    token_hash BLOB,
    wallet TEXT,
    code_hash BLOB UNIQUE,  -- of a code that moves the name to another browser
    code_until_s REAL,
    removed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX players_by_token ON players (token_hash);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,  -- h, d or w
    value INTEGER NOT NULL,  -- hours or days since 1970 UTC
    pot INTEGER NOT NULL,  -- lamports
    closed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, value, game)
);
CREATE INDEX open_rounds ON rounds (closed) WHERE NOT closed;

-- Every run that was acknowledged. None is ever deleted.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds,
    player INTEGER NOT NULL REFERENCES players,
    run_hash BLOB NOT NULL,  -- the same for a copy
    score INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    auto_scan INTEGER NOT NULL,
    arrived_s REAL NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    tape TEXT NOT NULL
);
CREATE INDEX entries_by_run ON entries (round, run_hash);
CREATE INDEX entries_by_player ON entries (player, round);

CREATE VIEW shown_entries AS
SELECT entries.* FROM entries JOIN players ON players.id = player
WHERE NOT entries.removed AND NOT players.removed;

-- What counts for each player in each round. Those of a closed hour or day never change.
CREATE TABLE places (
    round INTEGER NOT NULL REFERENCES rounds,
    player INTEGER NOT NULL REFERENCES players,
    score INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    key TEXT NOT NULL,  -- the player's, or '', so that one index is in the order of rank
    entry INTEGER REFERENCES entries,  -- NULL in a week
    PRIMARY KEY (round, player)
) WITHOUT ROWID;
CREATE INDEX places_by_rank ON places (round, score DESC, steps, key, player);

-- How many places have each score, so that a rank is found without counting all who are ahead.
CREATE TABLE tallies (
    round INTEGER NOT NULL REFERENCES rounds,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (round, score)
) WITHOUT ROWID;

CREATE TRIGGER place_added AFTER INSERT ON places BEGIN
    INSERT INTO tallies VALUES (new.round, new.score, 1)
    ON CONFLICT (round, score) DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER place_deleted AFTER DELETE ON places BEGIN
    UPDATE tallies SET players = players - 1 WHERE round = old.round AND score = old.score;
END;

-- Written once, as an hour closes.
CREATE TABLE prizes (
    round INTEGER NOT NULL REFERENCES rounds,
    rank INTEGER NOT NULL,
    entry INTEGER NOT NULL REFERENCES entries,
    name TEXT NOT NULL,
    lamports INTEGER NOT NULL,
    wallet TEXT,
    PRIMARY KEY (round, rank)
) WITHOUT ROWID;
