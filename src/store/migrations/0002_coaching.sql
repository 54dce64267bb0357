-- Training ------------------------------------------------------------------------------------------------------------

-- The report ----------------------------------------------------------------------------------------------------------

ALTER TABLE derived ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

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
