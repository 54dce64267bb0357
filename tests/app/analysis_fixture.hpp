#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "app/add_game.hpp"
#include "app/application.hpp"
#include "engine/locate.hpp"
#include "store/analyses.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"

namespace takeback::app {

/// An empty library whose engine is Stockfish behind a filter: it hangs on a game with the move a4 for as long as the
/// gate is shut, and always dies on a game with h4.
class AnalysisFixture : public testing::Test {
protected:
  AnalysisFixture() { mend_engine(); }

  void mend_engine() {
    engine_.rewrite(fmt::format(R"(while read -r line; do
case $line in
position*a2a4*) touch '{0}/reached'; while [ -e '{0}/gate' ]; do sleep 0.05; done ;;
position*h2h4*) exit ;;
esac
echo "$line"
done | '{1}')",
                                folder_.path().string(), engine::locate_engine(test::engine_setting())));
  }
  void shut_gate() { test::write_file(folder_ / "gate", ""); }
  void open_gate() { std::filesystem::remove(folder_ / "gate"); }
  [[nodiscard]] bool reaches_gate() const {
    return test::eventually([this] { return std::filesystem::exists(folder_ / "reached"); });
  }

  Settings settings(int jobs, std::string_view library = "data") {
    return {.data = folder_ / library, .engine = engine_.path(), .jobs = jobs};
  }

  static library::GameId add(Application& app, game::Game game, int year) {
    game.header.date = game::Date::parse(std::to_string(year));
    store::Writer writer = app.database().write();
    const library::GameId id = add_game(writer, game).id;
    writer.commit();
    return id;
  }
  static library::GameId add(Application& app, std::string_view sans, int year) {
    return add(app, test::game_of(sans), year);
  }

  static std::optional<library::Analysis> stored(Application& app, library::GameId id, analysis::Profile profile) {
    return store::load_analysis(app.database().read(), id, profile);
  }

  test::ScriptedEngine& engine() { return engine_; }

private:
  test::TempDir folder_;
  test::ScriptedEngine engine_{""};
};

}  // namespace takeback::app
