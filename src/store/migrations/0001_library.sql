-- Enums are stored by their names in the API, and moments as seconds since 1970 in UTC.

-- Counts commits, so that a server notices what another process has written.
CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
INSERT INTO revision VALUES (0);

-- Games ---------------------------------------------------------------------------------------------------------------

CREATE TABLE games (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  moves_hash     INTEGER NOT NULL,
  header_hash    INTEGER NOT NULL,
  white_key      TEXT NOT NULL,  -- the folded name
  black_key      TEXT NOT NULL,
  variant        TEXT NOT NULL,
  plies          INTEGER NOT NULL,
  has_evals      INTEGER NOT NULL,
  white          TEXT NOT NULL,
  white_rating   INTEGER,
  black          TEXT NOT NULL,
  black_rating   INTEGER,
  result         TEXT NOT NULL,
  site           TEXT,
  site_id        TEXT,
  url            TEXT,
  played_at      INTEGER,        -- the earliest moment that the date can mean
  date_precision TEXT,
  event          TEXT NOT NULL,
  round          TEXT NOT NULL,
  time_control   TEXT NOT NULL,
  time_class     TEXT
) STRICT;
CREATE INDEX games_by_moves ON games (moves_hash, site_id, header_hash);
CREATE INDEX games_by_site_id ON games (site_id) WHERE site_id IS NOT NULL;
CREATE INDEX games_by_date ON games (played_at);

-- Apart from games, so that listing them reads few pages.
CREATE TABLE game_bodies (
  game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  start_fen TEXT,          -- null for the normal start
  body      BLOB NOT NULL  -- tags and plies: see game_codec.hpp
) STRICT;

-- Engine facts --------------------------------------------------------------------------------------------------------

CREATE TABLE analyses (
  game            INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  profile         TEXT NOT NULL,
  profile_version INTEGER NOT NULL,
  engine          TEXT,
  nodes           INTEGER NOT NULL,
  facts           BLOB NOT NULL,  -- see json_codec.hpp
  PRIMARY KEY (game, profile)
) STRICT;

CREATE TABLE analysis_failures (
  game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  message TEXT NOT NULL
) STRICT;

-- People --------------------------------------------------------------------------------------------------------------

CREATE TABLE players (
  id   INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL
) STRICT;

CREATE TABLE spellings (
  name_key TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE accounts (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  player        INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  site          TEXT NOT NULL,
  username      TEXT NOT NULL,
  name_key      TEXT NOT NULL,
  cursor        TEXT NOT NULL DEFAULT '',
  synced_at     INTEGER,
  sync_imported INTEGER NOT NULL DEFAULT 0,
  sync_skipped  INTEGER NOT NULL DEFAULT 0,
  sync_problem  TEXT,
  UNIQUE (site, name_key)
) STRICT;

-- Ownership is looked up, never stored, so it cannot go stale. An account outranks a spelling.
CREATE VIEW owned_games AS
SELECT games.*,
       white_account.id AS white_account,
       black_account.id AS black_account,
       coalesce(white_account.player, white_spelling.player) AS white_player,
       coalesce(black_account.player, black_spelling.player) AS black_player
FROM games
LEFT JOIN accounts AS white_account ON white_account.site = games.site AND white_account.name_key = white_key
LEFT JOIN accounts AS black_account ON black_account.site = games.site AND black_account.name_key = black_key
LEFT JOIN spellings AS white_spelling ON white_spelling.name_key = white_key
LEFT JOIN spellings AS black_spelling ON black_spelling.name_key = black_key;

-- The user's work: keyed by game and ply, never by a derived row ------------------------------------------------------

CREATE TABLE attempts (
  id         INTEGER PRIMARY KEY,
  request_id TEXT NOT NULL,  -- from the client, so that a repeated request counts once
  game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  ply        INTEGER NOT NULL,
  move       TEXT,           -- UCI; null for giving up
  answer     TEXT,
  correct    INTEGER NOT NULL,
  at         INTEGER NOT NULL,
  UNIQUE (game, ply, request_id)
) STRICT;

CREATE TABLE notes (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  ply  INTEGER NOT NULL,  -- 0 is the start
  text TEXT NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT;

-- Derived: a game's row in `derived` can be deleted, and is then made again without an engine -------------------------

CREATE TABLE derived (
  game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  pipeline INTEGER NOT NULL,  -- a hash of the names and versions of the steps that made it
  profile  TEXT,              -- the analysis that it was made from
  eco      TEXT,
  opening  TEXT
) STRICT;

CREATE TABLE performances (
  game           INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  scheme         TEXT NOT NULL,
  white_accuracy REAL,
  white_errors   INTEGER,
  black_accuracy REAL,
  black_errors   INTEGER,
  PRIMARY KEY (game, scheme)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
  game  INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply   INTEGER NOT NULL,
  color TEXT NOT NULL,
  merit INTEGER NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
