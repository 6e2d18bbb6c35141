-- Rooms and all else that the hub keeps. `key` is JSON too, and `uptime` is when it was written.
CREATE TABLE state (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    uptime INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT;

-- The clock was stored only now and then, so a move may be later.
INSERT INTO state
SELECT 'room', json_quote(code), json,
    CASE WHEN json_valid(json) THEN ifnull(CAST(json ->> '$.table.turn_began' AS INTEGER), 0) ELSE 0 END
FROM rooms;
DROP TABLE rooms;

-- `rated_winner` is the account whose rating rose by winning.
ALTER TABLE games ADD COLUMN line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rated_winner INTEGER;
CREATE INDEX games_by_rated_winner ON games (rated_winner, ended) WHERE rated_winner IS NOT NULL;

-- Accounts that the operator has reset or removed, until a server has cut them off.
CREATE TABLE revoked (account INTEGER NOT NULL) STRICT;
