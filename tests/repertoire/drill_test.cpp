#include "repertoire/drill.hpp"

#include <gmock/gmock.h>

#include "chess/san.hpp"
#include "engine/pool.hpp"
#include "openings/trap_list.hpp"
#include "repertoire/games.hpp"
#include "repertoire/tree.hpp"
#include "support/engines.hpp"

namespace takeback::repertoire {
namespace {

TEST(DefenceDrill, TakesAMainLineThatIsNotTheEnginesChoice) {
  const Drill drill = defence_drill(openings::known_traps().find("kings_gambit_chain")->snares.front());
  engine::Pool engines({.engine = test::engine_setting(), .jobs = 1});
  engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
    const auto ruling_on = [&](std::string_view san) {
      return rule_by_engine(drill, 0, *chess::parse_san(drill.lead_up.current(), san), searcher);
    };
    EXPECT_TRUE(ruling_on("Bg7").ends_drill());
    EXPECT_EQ(ruling_on("Ba3").answer, training::Answer::wrong);
  });
}

TEST(LineDrill, IsThereForWhateverAFilterCanShowAsAnError) {
  const auto deserves = [](int one, int other) {
    const std::vector games{played(chess::Color::white, "e4 e5 g4", game::Result::draw, {{3, one}}),
                            played(chess::Color::white, "e4 e5 g4", game::Result::draw, {{3, other}})};
    return deserves_drill(games, tree_at(games, chess::Color::white, test::history("e4 e5").current()).branches.at(0));
  };
  EXPECT_TRUE(deserves(-80, -30));
  EXPECT_FALSE(deserves(-30, -30));
}

}  // namespace
}  // namespace takeback::repertoire
