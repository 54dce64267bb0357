-- Remembered queries --------------------------------------------------------------------------------------------------

-- Differs whenever a game, what is derived from it, or its owner does; unlike the number, not when someone trains. It
-- is random, so that a transaction which is rolled back leaves no value that could come again. See memo.hpp.
ALTER TABLE revision ADD COLUMN games_stamp INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER stamp_derived_insert AFTER INSERT ON derived
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_derived_delete AFTER DELETE ON derived
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_games_insert AFTER INSERT ON games
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_games_update AFTER UPDATE ON games
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_games_delete AFTER DELETE ON games
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_spellings_insert AFTER INSERT ON spellings
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_spellings_update AFTER UPDATE ON spellings
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_spellings_delete AFTER DELETE ON spellings
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_accounts_insert AFTER INSERT ON accounts
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_accounts_update AFTER UPDATE OF player, name_key ON accounts
  BEGIN UPDATE revision SET games_stamp = random(); END;
CREATE TRIGGER stamp_accounts_delete AFTER DELETE ON accounts
  BEGIN UPDATE revision SET games_stamp = random(); END;

-- Questions to the coach ----------------------------------------------------------------------------------------------

-- How many went to the model since the report on a player, or on a name, last gained games. Never what was asked.
CREATE TABLE model_questions (
  player       INTEGER UNIQUE REFERENCES players ON DELETE CASCADE,
  name         TEXT UNIQUE,
  games        INTEGER NOT NULL,
  highest_game INTEGER NOT NULL,
  asked        INTEGER NOT NULL,
  CHECK ((player IS NULL) <> (name IS NULL))
) STRICT;

-- Mail ----------------------------------------------------------------------------------------------------------------

CREATE TABLE mail_subscriptions (
  player    INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  address   TEXT NOT NULL,
  language  TEXT NOT NULL,
  days      TEXT NOT NULL,
  hour      INTEGER NOT NULL,
  time_zone TEXT NOT NULL,
  drills    INTEGER NOT NULL,
  is_on     INTEGER NOT NULL,
  since     INTEGER NOT NULL
) STRICT;

-- A row is written before the mail server can have the mail, and its key is what keeps a mail from being sent twice.
CREATE TABLE mailings (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- a new one for each attempt
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  day      INTEGER,                            -- null for a test mail
  address  TEXT NOT NULL,
  delivery TEXT NOT NULL,
  at       INTEGER NOT NULL,
  attempts INTEGER NOT NULL,
  drills   INTEGER NOT NULL,
  problem  TEXT,
  UNIQUE (player, day)
) STRICT;

-- The puzzles that have been mailed, or have failed the check before a mail, and their last review at that time.
CREATE TABLE mailed_puzzles (
  player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  position    INTEGER NOT NULL,
  last_review INTEGER,
  PRIMARY KEY (player, position)
) STRICT, WITHOUT ROWID;
