-- Milliseconds for which servers have run on this database. Game clocks are measured on it.
CREATE TABLE clock (uptime INTEGER NOT NULL) STRICT;
INSERT INTO clock VALUES (0);

CREATE TABLE rooms (
    code TEXT NOT NULL PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
) STRICT;

CREATE TABLE tokens (
    digest TEXT NOT NULL PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    used INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account);

CREATE TABLE records (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    line INTEGER NOT NULL CHECK (line IN (4, 5)),
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (account, line)
) STRICT;

-- Finished games with an account in either seat, in the order in which they ended.
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    one INTEGER REFERENCES accounts ON DELETE SET NULL,
    two INTEGER REFERENCES accounts ON DELETE SET NULL,
    json TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_one ON games (one);
CREATE INDEX games_by_two ON games (two);
