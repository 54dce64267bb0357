-- Training ------------------------------------------------------------------------------------------------------------

-- Days are counted from 1970 in the player's own calendar.

CREATE TABLE cards (
  id         INTEGER PRIMARY KEY,
  player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  kind       TEXT NOT NULL,
  key        TEXT NOT NULL,
  game       INTEGER REFERENCES games ON DELETE CASCADE,  -- if the card means nothing without it
  starred    INTEGER NOT NULL DEFAULT FALSE,
  retired    INTEGER NOT NULL DEFAULT FALSE,
  due        INTEGER,                                     -- this and the rest follow from the reviews
  reviews    INTEGER NOT NULL DEFAULT 0,
  failures   INTEGER NOT NULL DEFAULT 0,
  stability  REAL,
  difficulty REAL,
  last_at    INTEGER,
  last_day   INTEGER,
  UNIQUE (player, kind, key)
) STRICT;
CREATE INDEX cards_by_game ON cards (game) WHERE game IS NOT NULL;

CREATE TABLE card_reviews (
  id         INTEGER PRIMARY KEY,
  card       INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
  request_id TEXT NOT NULL,
  grade      TEXT NOT NULL,
  at         INTEGER NOT NULL,
  day        INTEGER NOT NULL,
  motif      TEXT,
  cause      TEXT,
  phase      TEXT,
  UNIQUE (card, request_id)
) STRICT;

-- The report ----------------------------------------------------------------------------------------------------------

ALTER TABLE derived ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

CREATE TABLE digests (
  game   INTEGER PRIMARY KEY REFERENCES derived ON DELETE CASCADE,
  digest BLOB NOT NULL  -- see digest_codec.hpp
) STRICT;

-- The habit that a player has taken up for the games after `since`.
CREATE TABLE resolutions (
  player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  habit   TEXT NOT NULL,
  since   INTEGER NOT NULL
) STRICT;

-- Openings ------------------------------------------------------------------------------------------------------------

CREATE TABLE game_openings (
  game  INTEGER PRIMARY KEY REFERENCES derived ON DELETE CASCADE,
  moves BLOB NOT NULL  -- see opening_codec.hpp
) STRICT;

CREATE TABLE trap_encounters (
  game     INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  trap     TEXT NOT NULL,
  victim   TEXT NOT NULL,
  ply      INTEGER NOT NULL,  -- of the victim's move
  response TEXT NOT NULL,
  punished INTEGER,           -- null where it is not known
  PRIMARY KEY (game, trap)
) STRICT, WITHOUT ROWID;

-- Endgames ------------------------------------------------------------------------------------------------------------
