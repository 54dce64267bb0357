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

-- Lesson videos -------------------------------------------------------------------------------------------------------



-- Mail ----------------------------------------------------------------------------------------------------------------



-- Workers -------------------------------------------------------------------------------------------------------------
