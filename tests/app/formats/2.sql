-- A library as the program of format version 2 wrote it, dumped by sqlite3. It must never be edited.
PRAGMA application_id = 1416323683;
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
INSERT INTO revision VALUES(26);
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
INSERT INTO games VALUES(1,-8243262310236274419,3430745277147962859,'roe','doe','standard',7,0,'Roe',1510,'doe',1490,'1-0','lichess','AbCd1234','https://lichess.org/AbCd1234',1710009000,'second','Rated blitz game','','180+2','blitz');
INSERT INTO games VALUES(2,6539856864127086263,700861013801393742,'doe, jane','poe','chess960',2,1,'Doe, Jane',NULL,'Poe',NULL,'1/2-1/2',NULL,NULL,NULL,1698796800,'month','Club évening','2','',NULL);
CREATE TABLE game_bodies (
  game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  start_fen TEXT,          -- null for the normal start
  body      BLOB NOT NULL  -- tags and plies: see game_codec.hpp
) STRICT;
INSERT INTO game_bodies VALUES(1,NULL,X'010b5465726d696e6174696f6e064e6f726d616c078c0e01a0fe0ab41201a0fe0ac31301d0ee0ab9150198d70a850d01e8e60afe160180e209e71a01d0ee0a');
INSERT INTO game_bodies VALUES(2,'1r4kr/1P4pp/8/8/8/8/6PP/R5KR w HAh - 0 30',X'0109416e6e6f7461746f7203506f6502c66316e05d230c536166657479206669727374f91804fff901');
CREATE TABLE analyses (
  game            INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  profile         TEXT NOT NULL,
  profile_version INTEGER NOT NULL,
  engine          TEXT,
  nodes           INTEGER NOT NULL,
  facts           BLOB NOT NULL,  -- see json_codec.hpp
  PRIMARY KEY (game, profile)
) STRICT;
INSERT INTO analyses VALUES(2,'imported',1,NULL,0,X'a2656e6f6465730069706f736974696f6e7383a36564657074680069636f6e6669726d6564f4656c696e657380a36564657074680069636f6e6669726d6564f4656c696e657381811823a36564657074680069636f6e6669726d6564f4656c696e65738181197cff');
INSERT INTO analyses VALUES(1,'standard',1,'Stockfish 17.1',653798,X'a2656e6f6465731a0009f9e669706f736974696f6e7388a36564657074680f69636f6e6669726d6564f5656c696e65738191181f19070c190934190546190ab91906cb1906e41906d5190b7e190a9b190ab11904c51908f319091c190ced1931c41908b3a36564657074680f69636f6e6669726d6564f5656c696e6573818f181e190934190546190ab91906851908bd1904cb190b7e190481193ffc1905cf190af3190982190bf71907e6a36564657074680f69636f6e6669726d6564f5656c696e65738190181d190546190ab9190845190a30190621190b7e1904cb1908bd1931c4190871190458193ffc19060819066119048aa36564657074680f69636f6e6669726d6564f5656c696e657381913819190ab9190685190bb618e7190b7e190481190dbd1904cb193ffc19054619082a1906081906a0190693190af3190818a36564657074680f69636f6e6669726d6564f5656c696e65738291381c190685190bb618e7190b7e190481190dbd1904cb193ffc19054619082a1906081906a0190693190af31904c3190bf791385e190481190b7e18e71908f31908dc1908ed190546190afb190685190a6319031a190bab1931c41907ba1904cb193e3ca36564657074680f69636f6e6669726d6564f5656c696e657381913819190bb6190567190b7e190306190dbd1904cb193ffc1904811906ea1906cc1906e41908d21908ed1908da190ab2190463a36564657074680f69636f6e6669726d6564f5656c696e65738182197cff190d67a36564657074680069636f6e6669726d6564f4656c696e65738181197d00');
INSERT INTO analyses VALUES(2,'standard',1,'Stockfish 17.1',372465,X'a2656e6f6465731a0005aef169706f736974696f6e7383a36564657074681269636f6e6669726d6564f5656c696e6573829119019b1931c6190bb6190e00190dbe190e78190e7f1845190b76190346190b2d19058d190aec190796190bf7190a411908ab8e1901601840190d7e1931c6190d35190101190af4190d45190f3f190f04190f39190db519013c190346a36564657074681269636f6e6669726d6564f5656c696e65738191190189190bb6190e00190dbe190e78190e7f1845190bf7190a41190d76190346190d35190ba9190cf4190a6e190cb3190be9a36564657074681269636f6e6669726d6564f4656c696e65738184197cfe190e00190e71190e78');
CREATE TABLE analysis_failures (
  game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  message TEXT NOT NULL
) STRICT;
CREATE TABLE players (
  id   INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL
) STRICT;
INSERT INTO players VALUES(1,'Jane');
CREATE TABLE spellings (
  name_key TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO spellings VALUES('doe, jane','Doe, Jane',1);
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
INSERT INTO accounts VALUES(1,1,'lichess','doe','doe','{"games":1,"met":[{"created":1710009000000,"id":"AbCd1234"}],"newest":1710009000000,"unfinished":[],"version":1}',1798188576,1,0,NULL);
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
INSERT INTO attempts VALUES(1,'a',1,6,'g8f6','game_move',0,1798188584);
INSERT INTO attempts VALUES(2,'b',1,6,'g7g6','best',1,1798188584);
INSERT INTO attempts VALUES(3,'day 20812 d8e7',1,6,'d8e7','good',1,1798204211);
CREATE TABLE notes (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  ply  INTEGER NOT NULL,  -- 0 is the start
  text TEXT NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT;
INSERT INTO notes VALUES(1,6,'Look at f7 first');
CREATE TABLE derived (
  game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  pipeline INTEGER NOT NULL,  -- a hash of the names and versions of the steps that made it
  profile  TEXT,              -- the analysis that it was made from
  eco      TEXT,
  opening  TEXT
, rated INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO derived VALUES(1,7454320982187218523,'standard','C20','King''s Pawn Game: Wayward Queen Attack',1);
INSERT INTO derived VALUES(2,7454320982187218523,'standard',NULL,NULL,0);
CREATE TABLE performances (
  game           INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  scheme         TEXT NOT NULL,
  white_accuracy REAL,
  white_errors   INTEGER,
  black_accuracy REAL,
  black_errors   INTEGER,
  PRIMARY KEY (game, scheme)
) STRICT, WITHOUT ROWID;
INSERT INTO performances VALUES(1,'lichess',89.690812074907682923,0,20.297225574621563736,1);
INSERT INTO performances VALUES(1,'pawns',94.901410227872986524,0,69.124449395964788324,1);
INSERT INTO performances VALUES(1,'standard',99.999899999999996682,0,7.3735481878943947009,1);
INSERT INTO performances VALUES(1,'wpl',94.901410227872986524,0,69.124449395964788324,1);
INSERT INTO performances VALUES(2,'lichess',96.599782316867461419,0,47.929004894017772642,1);
INSERT INTO performances VALUES(2,'pawns',99.999899999999996682,0,41.853094521282073968,1);
INSERT INTO performances VALUES(2,'standard',99.999899999999996682,0,41.853094521282073968,1);
INSERT INTO performances VALUES(2,'wpl',99.999899999999996682,0,41.853094521282073968,1);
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
INSERT INTO cards VALUES(1,1,'puzzle','7467594106487933844',NULL,1,0,20813,1,1,0.211999999999999994,6.4132999999999995566,1798188584,20812);
INSERT INTO cards VALUES(2,1,'trap','scholars_mate-defend',NULL,0,0,20812,0,0,NULL,NULL,NULL,NULL);
INSERT INTO cards VALUES(3,1,'endgame','square_run',NULL,0,0,20813,1,1,0.211999999999999994,6.4132999999999995566,1798204217,20812);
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
INSERT INTO card_reviews VALUES(1,1,'day 20812','failed',1798188584,20812,'mateIn1','allowed_mate','opening');
INSERT INTO card_reviews VALUES(2,3,'exercise 1','failed',1798204217,20812,NULL,'spoiled_endgame','endgame');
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
INSERT INTO tries VALUES(1,1,20812,1798204211,'plain','','idea',1);
INSERT INTO tries VALUES(2,1,20812,1798204211,'plain','d8e7','good',0);
CREATE TABLE set_sizes (
  player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  size   INTEGER NOT NULL
) STRICT;
INSERT INTO set_sizes VALUES(1,5);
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
INSERT INTO places VALUES(1,20812,0,'due','trap','scholars_mate-defend','',0);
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
INSERT INTO checks VALUES(7467594106487933844,2942,1,'blunder','Stockfish 17.1',951248,X'a5656e6f6465731a000e83d06a63616e64696461746573838c3819190bb618e7190d3e1905461908f31908dc1908f41931c4190dbd1904cb190a639029190d3b18e7190b7e1904811906ea190408190ab21904cb1908f31908dc1907ba19054d190cde190502193e3c9109190bfe190481190bb618e71906ea190608190ab21904cb190dbd1905cf193ffc1903061908f31908dc19096f1931c4646265737496381f190bb6190567190b7e190306190dbd1904cb190af319048119066a19045a1907ba190515190b1e1902d419046c1904481908eb1908d21908d91908dc1908ed66706c6179656483197cff190b7e190d676a666f6c6c6f775f75707380');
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
INSERT INTO puzzles VALUES(1,6,'black',7467594106487933844,2942,'opening',102,41,NULL,'allowed_mate','mateIn1',NULL,'mateIn1',0,1);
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
CREATE TABLE digests (
  game   INTEGER PRIMARY KEY REFERENCES derived ON DELETE CASCADE,
  digest BLOB NOT NULL  -- see digest_codec.hpp
) STRICT;
INSERT INTO digests VALUES(1,X'020401011f1f000004060600020001010003021de6ff03fa03000706070002000101000503e3ff03e3ff0300000406060002000101000704dc0bdc0b0004040606000002010100010704000004011e03e6ff0305e6ff0307dc0b04cea2c7e4e5ffbfac4001a4ff98a48bb6eeab4004a4ff98a48bb6eeab4004c4b4e59ee4869bab400300000107dc0b01d0f493fda49fe9f73f00030201e2ff03e2ff03000004060600020001010004021a1a000004060600020001020006031aa4f403f7280a0a0a0a00020001020203050001060000040302e3ff03041d06a4f40304aae4a7d4b6d0df8e4001bfd6e5d4effed1a84003bfd6e5d4effed1a84003d091aacdef82939a400300000107a4f403019c8ec7e3f1b89cf63f00');
INSERT INTO digests VALUES(2,X'0201011e9b039b030004040606020100000200000101890304cea2c7e4e5ffbfac4001cea2c7e4e5ffbfac4001cea2c7e4e5ffbfac40018dd5fbaaadcc89ac400101000101000102dc0b000001021ef7fc03a4f403f10e0a080a0a02010000000204040001020000080102a4f40304d2cd9a9ca3a6bba24001d2cd9a9ca3a6bba24001d2cd9a9ca3a6bba24001ada18b8f9addfda3400101000203000102a4f4030000');
CREATE TABLE resolutions (
  player  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  habit   TEXT NOT NULL,
  since   INTEGER NOT NULL
) STRICT;
INSERT INTO resolutions VALUES(1,'allowed_mate',1798204216);
CREATE TABLE game_openings (
  game  INTEGER PRIMARY KEY REFERENCES derived ON DELETE CASCADE,
  moves BLOB NOT NULL  -- see opening_codec.hpp
) STRICT;
INSERT INTO game_openings VALUES(1,X'07000500070006000c073409c309b90a85067e0b670d1f001f000c07e2ffe2ff34091d00e6ff46051a001a00b90ae3ffe3ff85061a000183b60bff7cff7c670d');
CREATE TABLE trap_encounters (
  game     INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  trap     TEXT NOT NULL,
  victim   TEXT NOT NULL,
  ply      INTEGER NOT NULL,  -- of the victim's move
  response TEXT NOT NULL,
  punished INTEGER,           -- null where it is not known
  PRIMARY KEY (game, trap)
) STRICT, WITHOUT ROWID;
INSERT INTO trap_encounters VALUES(1,'scholars_mate','black',6,'fell',1);
INSERT INTO trap_encounters VALUES(1,'wayward_queen','black',4,'avoided',0);
CREATE TABLE endgame_trials (
  game     INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  color    TEXT NOT NULL,
  family   TEXT NOT NULL,
  ply      INTEGER NOT NULL,  -- of that side's first move in it
  standing TEXT NOT NULL,
  held     INTEGER NOT NULL,
  PRIMARY KEY (game, color, family)
) STRICT, WITHOUT ROWID;
CREATE TABLE endgame_spoilers (
  game   INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply    INTEGER NOT NULL,
  color  TEXT NOT NULL,
  family TEXT NOT NULL,
  goal   TEXT NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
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
INSERT INTO endgame_exercises VALUES(1,'square_run',NULL,1,'white','pawn',1,'move h1g2','{"goal":"win","fen":"8/8/8/5k2/P7/8/8/7K w - - 0 1","variant":"standard","moves":[903],"last_firm":0,"was_hinted":false,"basis":"solver","reason":"spoiled","fault":{"index":0,"best":{"score":1500,"moves":[2072,2341,2592,2788,3112,2731,56880,2154,1848,2209,903,2146,1486,2209,1564,2274,216,1699]},"refutation":{"score":0,"moves":[2341,2072,2276,2592,2723,1422,2666,1942,2601]}}}','failed',1798204217,20812);
INSERT INTO endgame_exercises VALUES(2,'square_run',NULL,1,'white','pawn',1,'move a4a5','{"goal":"win","fen":"8/8/8/5k2/P7/8/8/7K w - - 0 1","variant":"standard","moves":[2072,2341],"last_firm":2,"was_hinted":false,"basis":"solver"}',NULL,NULL,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('players',1);
INSERT INTO sqlite_sequence VALUES('accounts',1);
INSERT INTO sqlite_sequence VALUES('games',2);
INSERT INTO sqlite_sequence VALUES('endgame_exercises',2);
CREATE INDEX games_by_moves ON games (moves_hash, site_id, header_hash);
CREATE INDEX games_by_site_id ON games (site_id) WHERE site_id IS NOT NULL;
CREATE INDEX games_by_date ON games (played_at);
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
CREATE INDEX cards_by_game ON cards (game) WHERE game IS NOT NULL;
CREATE INDEX public_puzzles_by_rating ON public_puzzles (motif, rating);
CREATE INDEX puzzles_by_position ON puzzles (position);
CREATE VIEW sound_puzzles AS
SELECT *, 0 AS merit, 0 AS difficulty, NULL AS missed_mate_in, NULL AS cause, NULL AS motif, '' AS motifs
FROM sound_moves;
CREATE INDEX endgame_exercises_by_key ON endgame_exercises (key);
CREATE INDEX endgame_exercises_by_game ON endgame_exercises (game) WHERE game IS NOT NULL;
COMMIT;
