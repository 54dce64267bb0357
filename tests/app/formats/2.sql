-- A library as the program of format version 1 wrote it, dumped by sqlite3. It must never be edited.
PRAGMA application_id = 1416323683;
PRAGMA user_version = 2;
PRAGMA journal_mode = WAL;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE revision (number INTEGER NOT NULL) STRICT;
INSERT INTO revision VALUES(12);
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
) STRICT;
INSERT INTO derived VALUES(1,8542429509711711821,'standard','C20','King''s Pawn Game: Wayward Queen Attack');
INSERT INTO derived VALUES(2,8542429509711711821,'standard',NULL,NULL);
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
CREATE TABLE puzzles (
  game  INTEGER NOT NULL REFERENCES derived ON DELETE CASCADE,
  ply   INTEGER NOT NULL,
  color TEXT NOT NULL,
  merit INTEGER NOT NULL,
  PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzles VALUES(1,6,'black',102);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('players',1);
INSERT INTO sqlite_sequence VALUES('accounts',1);
INSERT INTO sqlite_sequence VALUES('games',2);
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
COMMIT;
