// Every format that was ever released must open whole. Each library in formats/ holds the two games of games.pgn, the
// first by a sync, with their analyses, one note and two attempts. From version 2 on it also holds a day of training.
// From version 3 on it is a whole data folder, with a mail schedule, saved settings, a password and a token.
// None of these files may ever be edited.
#include "app/access/access.hpp"
#include "app/access/tokens.hpp"
#include "app/library_fixture.hpp"
#include "app/players.hpp"
#include "store/checks.hpp"
#include "store/connection.hpp"
#include "store/daily_set.hpp"
#include "store/digests.hpp"
#include "store/endgame_exercises.hpp"
#include "store/mailings.hpp"
#include "store/migrations.hpp"
#include "store/model_questions.hpp"
#include "store/puzzles.hpp"
#include "store/schedule.hpp"
#include "store/tries.hpp"
#include "support/chess.hpp"

namespace takeback::app {
namespace {

using testing::ElementsAre;
using testing::Field;

class StoredFormat : public testing::TestWithParam<std::size_t> {
protected:
  static constexpr library::GameId synced{1};
  static constexpr library::GameId from_file{2};
  static constexpr library::PuzzleId blunder{synced, 6};

  static std::string fixture(const std::string& name) {
    return test::read_file(test::source_path("tests/app/formats/" + name));
  }

  static Settings restore(const test::TempDir& into) {
    const std::string version = std::to_string(GetParam());
    if (const auto whole = test::source_path("tests/app/formats/" + version); std::filesystem::is_directory(whole)) {
      std::filesystem::copy(whole, into.path());
    } else {
      store::Connection(into / "takeback.db").execute(fixture(version + ".sql"));
    }
    return {.data = into.path()};
  }

  const std::string games = fixture("games.pgn");
  test::TempDir folder;
  Application application{restore(folder)};
  store::Database& database = application.database();
};

INSTANTIATE_TEST_SUITE_P(Each, StoredFormat, testing::Range<std::size_t>(1, store::migrations().size() + 1));

TEST_P(StoredFormat, KeepsTheGames) {
  pgn::Reader reader{std::string_view(games)};
  for (const library::GameId id : {synced, from_file}) {
    const game::Game written = reader.next().value().value();
    const game::Game stored = require_game(database.read(), id);
    EXPECT_EQ(stored.start, written.start);
    EXPECT_EQ(stored.plies, written.plies);
    EXPECT_EQ(stored.header.players, written.header.players);
    EXPECT_EQ(stored.header.date, written.header.date);
    EXPECT_EQ(stored.header.origin, written.header.origin);
  }
  EXPECT_EQ(require_game(database.read(), from_file).tag("Annotator"), "Poe");
}

TEST_P(StoredFormat, StillKnowsItsGamesWhenTheyComeAgain) {
  Importer importer(database, std::nullopt);
  pgn::Reader reader{std::string_view(games)};
  while (auto game = reader.next()) {
    importer.add("games.pgn", 1, std::move(*game));
  }
  EXPECT_EQ(importer.finish().duplicates, 2);
}

TEST_P(StoredFormat, KeepsTheAnalyses) {
  const GameReview reviewed = review_game(database.read(), synced, {});
  const facts::Line mate = reviewed.facts.value().positions.at(6).lines.at(0);
  EXPECT_EQ(mate.score, chess::Score(chess::Color::white, chess::RelativeScore::mating_in(1)));
  EXPECT_THAT(mate.moves, ElementsAre(reviewed.game.plies.back().move));
  EXPECT_TRUE(review_game(database.read(), from_file, {.profile = analysis::Profile::imported}).facts);
}

TEST_P(StoredFormat, KeepsThePlayerAndTheirWork) {
  const library::Player player = list_players(database).at(0);
  const store::Reader reader = database.read();
  EXPECT_EQ(player.name, "Jane");
  EXPECT_EQ(player.games, 2);
  EXPECT_THAT(player.accounts, ElementsAre(Field(&library::Account::username, "doe")));
  EXPECT_THAT(review_game(reader, synced, {}).notes, ElementsAre(Field(&library::Note::text, "Look at f7 first")));
  EXPECT_THAT(store::attempts_at(reader, blunder),
              testing::IsSupersetOf({Field(&library::Attempt::move, "g8f6"), Field(&library::Attempt::move, "g7g6")}));
  EXPECT_THAT(store::puzzle_queue(reader, player.id), ElementsAre(library::QueuedPuzzle{blunder, true}));
  // The day's first attempt, which failed, is its review.
  EXPECT_THAT(store::reviews_of(reader, player.id),
              testing::Contains(Field(&library::CardReview::grade, training::Grade::failed)));
}

class StoredTraining : public StoredFormat {
protected:
  static constexpr library::PlayerId jane{1};
  static constexpr training::Day day{std::chrono::year(2026) / 12 / 25};
};

INSTANTIATE_TEST_SUITE_P(Each, StoredTraining, testing::Range<std::size_t>(2, store::migrations().size() + 1));

// Both are found by the position's hash, which may therefore never change.
TEST_P(StoredTraining, KeepsAPuzzlesCardAndCheck) {
  const store::Reader reader = database.read();
  const chess::History game = require_game(reader, synced).history();
  const chess::PositionKey position = chess::key_of(game.position(5));
  const library::CardId id{jane, training::CardKind::puzzle, std::to_string(static_cast<std::int64_t>(position))};

  const library::Card card = store::load_card(reader, id).value();
  EXPECT_TRUE(card.starred);
  EXPECT_EQ(card.due, day + std::chrono::days(1));
  EXPECT_TRUE(store::has_had_hint(reader, id, day));
  const training::Check check = store::load_check(reader, {position, game.moves()[5]}).value().check;
  EXPECT_EQ(check.played.value().score, chess::Score(chess::Color::white, chess::RelativeScore::mating_in(1)));
}

TEST_P(StoredTraining, KeepsTheDaysSetAndTheHabit) {
  const store::Reader reader = database.read();
  EXPECT_EQ(store::load_set_size(reader, jane), 5);
  EXPECT_THAT(store::places_on(reader, jane, day), testing::SizeIs(1));
  EXPECT_EQ(base::name_of(store::load_resolution(reader, jane).value().habit), "allowed_mate");
}

TEST_P(StoredTraining, KeepsAFailedEndingAndOneUnderWay) {
  const store::Reader reader = database.read();
  const endgames::Exercise failed = store::load_endgame(reader, library::EndgameExerciseId{1}).value().play;
  EXPECT_EQ(failed.finish.value().reason, endgames::Reason::spoiled);
  EXPECT_EQ(store::open_endgame(reader, "square_run", jane).value().play.history.plies(), 2);
}

class StoredHosting : public StoredTraining {};

INSTANTIATE_TEST_SUITE_P(Each, StoredHosting, testing::Range<std::size_t>(3, store::migrations().size() + 1));

TEST_P(StoredHosting, KeepsTheMailScheduleAndTheCountOfQuestions) {
  const store::Reader reader = database.read();
  const library::Subscription subscription = store::load_subscription(reader, jane).value();
  EXPECT_EQ(subscription.address, "jane@example.org");
  EXPECT_EQ(subscription.language, "de");
  EXPECT_EQ(subscription.schedule, (library::MailSchedule{library::MailDays::sunday, 9, "Europe/Berlin"}));
  EXPECT_EQ(store::load_mailing(reader, jane, day).value().delivery, library::Delivery::empty);
  EXPECT_EQ(store::model_questions(reader, jane, ""), 1);
}

TEST_P(StoredHosting, KeepsTheSavedSettings) {
  EXPECT_EQ(application.current_settings().llm_key, "not-a-real-key");
  EXPECT_EQ(application.current_settings().mail_from, "coach@example.org");
}

TEST_P(StoredHosting, StillTakesItsPasswordAndToken) {
  Access access(application.settings());
  const std::chrono::sys_seconds now{std::chrono::sys_days(std::chrono::year(2027) / 1 / 1)};
  EXPECT_TRUE(access.log_in({.password = "knight takes bishop", .address = "127.0.0.1"}, now).has_value());
  EXPECT_TRUE(
      use_token(access.file(), "takeback_c059f313c443907ecf8da47c71a35aecc9025f991989ab2e6479f647da0caec6", now));
}

}  // namespace
}  // namespace takeback::app
