#include "endgames/basics.hpp"

#include <set>

#include "endgames/entry.hpp"
#include "endgames/family.hpp"
#include "endgames/sitting.hpp"
#include "text/catalogue.hpp"

namespace takeback::endgames {
namespace {

constexpr std::uint64_t proof_nodes = 300'000;

TEST(Basics, CoverEveryFamilyAndHaveTheirWords) {
  std::set<std::string_view> ids;
  std::set<Family> families;
  for (const Basic& basic : basics()) {
    EXPECT_TRUE(ids.insert(basic.id).second) << basic.id;
    families.insert(family_of(basic.position().board()));
    EXPECT_TRUE(text::catalogue_for(text::english).contains(basic.name().key) &&
                text::catalogue_for(text::english).contains(basic.idea().key))
        << basic.id;
  }
  EXPECT_GE(ids.size(), 60);
  EXPECT_EQ(families.size(), base::all_values<Family>().size());
}

TEST(Basics, TheEngineProvesEachResult) {
  engine::Pool pool({.engine = test::engine_setting()});
  Solver solver;
  for (const Basic& basic : basics()) {
    const chess::Position position = basic.position();
    facts::SearchResult found;
    pool.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
      searcher.forget();
      found = searcher.search({.start = position, .nodes = proof_nodes});
    });
    const chess::RelativeScore score = found.lines.at(0).score.for_side(position.turn());
    const bool is_win = basic.goal == Goal::win;
    EXPECT_EQ(standing_of(score), is_win ? Standing::winning : Standing::level) << basic.id << ": " << score;
    EXPECT_EQ(Solver::covers(position) ? solver.outcome(position) : explain::outcome_of(score),
              is_win ? Outcome::win : Outcome::draw)
        << basic.id << ": " << score;
  }
}

}  // namespace
}  // namespace takeback::endgames
