#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "app/application.hpp"
#include "app/derive.hpp"
#include "app/games.hpp"
#include "app/importer.hpp"
#include "pgn/reader.hpp"
#include "support/engines.hpp"
#include "support/errors.hpp"

namespace takeback::app {

/// An empty library, with the real engine. Its games get the ids 1, 2 and so on.
class LibraryFixture : public testing::Test {
protected:
  static std::string pgn_of(std::string_view white, std::string_view black, std::string_view moves,
                            std::string_view tags = "") {
    return "[White \"" + std::string(white) + "\"]\n[Black \"" + std::string(black) + "\"]\n" + std::string(tags) +
           "\n" + std::string(moves) + "\n\n";
  }

  ImportReport import_pgn(const std::string& text, std::optional<std::string> player = std::nullopt) {
    Importer importer(database, std::move(player));
    pgn::Reader reader{std::string_view(text)};
    for (int number = 1; auto game = reader.next(); ++number) {
      importer.add("test.pgn", number, std::move(*game));
    }
    return importer.finish();
  }

  void analyze(library::GameId id, analysis::Profile profile = analysis::Profile::standard) {
    const game::Game game = require_game(database.read(), id);
    library::Analysis result{.provenance = {.profile = profile}};
    application.engines().run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
      result.facts = analysis::analyze(game, profile, searcher);
    });
    ASSERT_TRUE(record_analysis(database, id, game, result));
  }

  GameReview review(library::GameId id, const ReviewOptions& options = {}) {
    return review_game(database.read(), id, options);
  }

  static constexpr library::GameId first_game{1};

  test::TempDir folder;
  Application application{{.data = folder.path(), .engine = test::engine_setting()}};
  store::Database& database = application.database();
};

}  // namespace takeback::app
