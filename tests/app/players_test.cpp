#include "app/players.hpp"

#include "app/library_fixture.hpp"
#include "store/accounts.hpp"

namespace takeback::app {
namespace {

using test::problem_of;
using testing::ElementsAre;

/// Jane has the Lichess account jd, with games against Rick, who is a player too, and against a stranger.
class Players : public LibraryFixture {
protected:
  Players() {
    {
      store::Writer writer = database.write();
      account = store::insert_account(writer, jane, game::Site::lichess, "jd");
      writer.commit();
    }
    store_without_owner(pgn_of("jd", "Stranger", "1. e4 *", "[Site \"https://lichess.org/aaaa1111\"]"));
    store_without_owner(pgn_of("Rick", "JD", "1. d4 *", "[Site \"https://lichess.org/bbbb2222\"]"));
    store_without_owner(pgn_of("Poe", "doe,J", "1. c4 *"));
  }

  void store_without_owner(const std::string& text) { import_pgn(text, "someone absent"); }

  library::PlayerId jane = add_player(database, "Jane Doe").id;
  library::PlayerId rick = add_player(database, "Rick").id;
  library::AccountId account{};
};

TEST_F(Players, ASimilarNameIsSuggestedUntilItIsAdded) {
  EXPECT_THAT(get_player(database, jane).suggested_spellings, ElementsAre(library::NameCount{"doe,J", 1}));
  const library::Player player = add_spelling(database, jane, "doe,J");
  EXPECT_EQ(player.games, 3);
  EXPECT_TRUE(player.suggested_spellings.empty());
  EXPECT_EQ(remove_spelling(database, jane, "DOE,J").games, 2);
}

TEST_F(Players, AreFoundByNameOrAccount) {
  EXPECT_EQ(named_player(database, "JD").id, jane);
  EXPECT_EQ(named_account(database, "lichess:JD"), account);
  EXPECT_EQ(problem_of([&] { named_player(database, "Stranger"); }), "player.unknown_name");
  EXPECT_EQ(problem_of([&] { named_account(database, "chesscom:jd"); }), "account.unknown_name");
}

TEST_F(Players, ANameIsOnePersons) {
  EXPECT_EQ(problem_of([&] { add_player(database, "rick"); }), "player.name_taken");
  EXPECT_EQ(problem_of([&] { add_spelling(database, jane, "Rick"); }), "player.name_taken");
  EXPECT_EQ(problem_of([&] { rename_player(database, rick, "jane doe"); }), "player.name_taken");
  EXPECT_EQ(problem_of([&] { add_player(database, " "); }), "player.bad_name");
}

TEST_F(Players, MergingHandsOverNamesAndAccounts) {
  EXPECT_EQ(problem_of([&] { merge_players(database, rick, rick); }), "player.merge_with_self");
  const library::Player merged = merge_players(database, rick, jane);
  EXPECT_THAT(merged.spellings, ElementsAre("Jane Doe", "Rick"));
  EXPECT_EQ(merged.accounts.at(0).id, account);
  EXPECT_EQ(problem_of([&] { get_player(database, jane); }), "player.unknown");
}

TEST_F(Players, RemovingAnAccountWithItsGamesTakesWhatItSaid) {
  set_note(database, first_game, {0, "A good one."});
  EXPECT_EQ(account_removal(database, account), (library::Removal{.games = 1, .notes = 1}));
  remove_account(database, account, AccountGames::remove);
  EXPECT_EQ(list_games(database, {}).total, 2);
  EXPECT_EQ(get_player(database, rick).games, 1);
}

TEST_F(Players, TheKeptGamesOfARemovedAccountStayThePlayers) {
  remove_account(database, account, AccountGames::keep);
  EXPECT_EQ(get_player(database, jane).games, 2);
}

}  // namespace
}  // namespace takeback::app
