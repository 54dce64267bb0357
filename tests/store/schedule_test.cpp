#include "store/schedule.hpp"

#include <gmock/gmock.h>

#include "store/games.hpp"
#include "store/players.hpp"
#include "support/chess.hpp"
#include "support/paths.hpp"

namespace takeback::store {
namespace {

using library::Card;
using library::CardId;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using training::CardKind;
using training::Grade;

class StoredSchedule : public testing::Test {
protected:
  static training::Day day(int number) { return training::Day(std::chrono::days(number)); }

  bool review(const CardId& card, int number, Grade grade, std::string request = "") {
    const training::Moment when{.at = std::chrono::sys_days(std::chrono::days(number)), .day = day(number)};
    return save_review(writer, {.card = card,
                                .request_id = request.empty() ? std::to_string(number) : std::move(request),
                                .grade = grade,
                                .when = when});
  }

  test::TempDir folder;
  Database database{folder.path()};
  Writer writer{database};
  const library::PlayerId doe = insert_player(writer, "Doe");
  const CardId line{.player = doe, .kind = CardKind::line, .key = "e4"};
};

TEST_F(StoredSchedule, ARepeatedRequestCountsOnce) {
  EXPECT_TRUE(review(line, 10, Grade::solved, "same"));
  EXPECT_FALSE(review(line, 10, Grade::failed, "same"));
  EXPECT_THAT(reviews_of(writer, doe), ElementsAre(Field(&library::CardReview::grade, Grade::solved)));
  EXPECT_THAT(due_cards(writer, doe, day(11)), IsEmpty());
  EXPECT_THAT(due_cards(writer, doe, day(12)), ElementsAre(Field(&Card::id, line)));
}

TEST_F(StoredSchedule, AnEnrolledCardIsDueUntilItIsReviewedOrRetired) {
  enrol_card(writer, line, day(10));
  EXPECT_THAT(due_cards(writer, doe, day(10)), ElementsAre(Field(&Card::mastery, std::nullopt)));
  review(line, 10, Grade::at_once);
  enrol_card(writer, line, day(11));
  EXPECT_EQ(load_card(writer, line)->due, day(18));
  set_retired(writer, line, true);
  EXPECT_THAT(due_cards(writer, doe, day(99)), IsEmpty());
}

TEST_F(StoredSchedule, AMergeSchedulesFromTheReviewsOfBoth) {
  const library::PlayerId twin = insert_player(writer, "Twin");
  const CardId twins_line{.player = twin, .kind = CardKind::line, .key = "e4"};
  review(line, 10, Grade::at_once);
  review(twins_line, 12, Grade::failed);
  review({.player = twin, .kind = CardKind::trap, .key = "legal"}, 13, Grade::solved);
  set_starred(writer, twins_line, true);

  merge_players(writer, doe, twin);
  const Card merged = load_card(writer, line).value();
  EXPECT_EQ(std::pair(merged.mastery->reviews, merged.mastery->failures), std::pair(2, 1));
  EXPECT_LT(merged.due, day(18));
  EXPECT_TRUE(merged.starred);
  EXPECT_THAT(days_trained(writer, doe), ElementsAre(day(13), day(12), day(10)));
}

TEST_F(StoredSchedule, ACardOfOneGameIsCountedBeforeItGoesWithThatGame) {
  const library::GameId game = insert_game(writer, test::game_of("e4"));
  const CardId ending{.player = doe, .kind = CardKind::endgame, .key = "1-1", .game = game};
  review(ending, 10, Grade::solved);
  EXPECT_EQ(game_removal(writer, game).attempts, 1);
  remove_game(writer, game);
  EXPECT_EQ(load_card(writer, ending), std::nullopt);
}

}  // namespace
}  // namespace takeback::store
