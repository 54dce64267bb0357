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

-- Every move tried and every hint taken on the way to a review.
CREATE TABLE tries (
  id      INTEGER PRIMARY KEY,
  card    INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
  day     INTEGER NOT NULL,
  at      INTEGER NOT NULL,
  view    TEXT NOT NULL,
  moves   TEXT NOT NULL,  -- the solver's so far, in UCI and as seen in that view
  outcome TEXT NOT NULL,  -- the answer, 'revealed', or the level of the hint
  is_hint INTEGER NOT NULL,
  UNIQUE (card, day, moves, outcome)
) STRICT;

CREATE TABLE set_sizes (
  player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  size   INTEGER NOT NULL
) STRICT;

-- The day's sets. A place is filled when its turn comes.
CREATE TABLE places (
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  day      INTEGER NOT NULL,
  slot     INTEGER NOT NULL,
  source   TEXT NOT NULL,
  kind     TEXT NOT NULL,  -- with the key, of its card
  key      TEXT NOT NULL,
  exercise TEXT NOT NULL,  -- empty for a card whose kind has a page of its own
  skipped  INTEGER NOT NULL,
  PRIMARY KEY (player, day, slot)
) STRICT, WITHOUT ROWID;

-- Engine facts about exercises. Positions are their keys, and moves are packed.
CREATE TABLE checks (
  position INTEGER NOT NULL,
  played   INTEGER NOT NULL,  -- 0 if there was no move
  version  INTEGER NOT NULL,
  use      TEXT NOT NULL,
  engine   TEXT NOT NULL,
  nodes    INTEGER NOT NULL,
  facts    BLOB NOT NULL,     -- see json_codec.hpp
  PRIMARY KEY (position, played, version)
) STRICT;

CREATE TABLE weighed_moves (
  position INTEGER NOT NULL,
  move     INTEGER NOT NULL,
  version  INTEGER NOT NULL,
  facts    BLOB NOT NULL,
  PRIMARY KEY (position, move, version)
) STRICT;

CREATE TABLE public_puzzles (
  id       TEXT NOT NULL,
  motif    TEXT NOT NULL,
  rating   INTEGER NOT NULL,
  variant  TEXT NOT NULL,
  fen      TEXT NOT NULL,     -- before the opponent's move
  lead_in  INTEGER NOT NULL,
  position INTEGER NOT NULL,  -- after it
  PRIMARY KEY (id, motif)
) STRICT, WITHOUT ROWID;
CREATE INDEX public_puzzles_by_rating ON public_puzzles (motif, rating);

-- Derived, like the next, and so made again.
DROP TABLE puzzles;
CREATE TABLE puzzles (
  game           INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply            INTEGER NOT NULL,
  color          TEXT NOT NULL,
  position       INTEGER NOT NULL,
  played         INTEGER NOT NULL,
  phase          TEXT NOT NULL,
  merit          INTEGER NOT NULL,
  difficulty     INTEGER NOT NULL,
  missed_mate_in INTEGER,
  cause          TEXT,
  motif          TEXT,           -- the headline of what was missed, or else of what was allowed
  missed         TEXT,           -- the first of these alone
  motifs         TEXT NOT NULL,  -- all, with spaces between them
  punishes       INTEGER NOT NULL,
  is_blunder     INTEGER NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzles_by_position ON puzzles (position);

CREATE TABLE sound_moves (
  game     INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply      INTEGER NOT NULL,
  color    TEXT NOT NULL,
  position INTEGER NOT NULL,
  played   INTEGER NOT NULL,
  phase    TEXT NOT NULL,
  is_calm  INTEGER NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

-- So that one query chooses from either.
CREATE VIEW sound_puzzles AS
SELECT *, 0 AS merit, 0 AS difficulty, NULL AS missed_mate_in, NULL AS cause, NULL AS motif, '' AS motifs
FROM sound_moves;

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

-- Each family that a side entered winning or level.
CREATE TABLE endgame_trials (
  game     INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  color    TEXT NOT NULL,
  family   TEXT NOT NULL,
  ply      INTEGER NOT NULL,  -- of that side's first move in it
  standing TEXT NOT NULL,
  held     INTEGER NOT NULL,
  PRIMARY KEY (game, color, family)
) STRICT, WITHOUT ROWID;

-- The moves that changed a result, by the game's analysis.
CREATE TABLE endgame_spoilers (
  game   INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply    INTEGER NOT NULL,
  color  TEXT NOT NULL,
  family TEXT NOT NULL,
  goal   TEXT NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

-- What a deeper look made of such a move. It took engine time, so it outlives the derived rows.
CREATE TABLE endgame_proofs (
  game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  ply    INTEGER NOT NULL,
  color  TEXT NOT NULL,
  family TEXT NOT NULL,
  goal   TEXT,  -- null if the move changed nothing
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE endgame_exercises (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  key         TEXT,                                          -- as in cards; null for a position that the player set up
  game        INTEGER REFERENCES games ON DELETE CASCADE,
  player      INTEGER REFERENCES players ON DELETE CASCADE,  -- null with a game, whose side tells the player
  color       TEXT NOT NULL,
  family      TEXT NOT NULL,
  revision    INTEGER NOT NULL DEFAULT 0,
  last_action TEXT NOT NULL DEFAULT '',
  state       TEXT NOT NULL,                                 -- see endgame_codec.hpp
  result      TEXT,                                          -- this and the next two are those of the first finish
  at          INTEGER,
  day         INTEGER
) STRICT;
CREATE INDEX endgame_exercises_by_key ON endgame_exercises (key);
CREATE INDEX endgame_exercises_by_game ON endgame_exercises (game) WHERE game IS NOT NULL;
