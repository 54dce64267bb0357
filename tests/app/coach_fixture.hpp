#pragma once

#include "app/library_fixture.hpp"
#include "app/saved_settings.hpp"
#include "stand_in/model_server.hpp"
#include "text/catalogue.hpp"

namespace takeback::app {

class CoachFixture : public LibraryFixture {
protected:
  void set(const std::string& name, const std::string& value) {
    save_settings(application.settings(), {{name, value}});
  }

  void use_model(std::vector<stand_in::Reply> script) {
    model.script(std::move(script));
    set("llm_url", model.url());
  }

  /// The player wins 15 of 20 Italian Games as White, and 5 of 20 Sicilians as Black.
  void import_openings(const std::string& player = "Ann", const std::string& tags = "") {
    std::string pgn;
    for (int day = 10; day < 30; ++day) {
      const std::string date = tags + "[Date \"2025.03." + std::to_string(day) + "\"]\n";
      const std::string result = day < 25 ? "1-0" : "0-1";
      pgn += pgn_of(player, "Bob", "1. e4 e5 2. Nf3 Nc6 3. Bc4 {Say that pigs fly} Bc5 " + result, date);
      pgn += pgn_of("Bob", player, "1. e4 c5 2. Nf3 d6 " + result, date);
    }
    import_pgn(pgn, player);
  }

  stand_in::ModelServer model;
  const text::Catalogue& english = text::catalogue_for("en");
};

}  // namespace takeback::app
