#include "training/recheck.hpp"

#include <map>

#include <gmock/gmock.h>

#include "chess/hash.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::training {
namespace {

/// Black plays Ne2+, and after Kh2 takes the queen.
class Recheck : public testing::Test, private facts::Searcher {
protected:
  struct Opinion {
    std::string best;
    int for_black;
  };

  Recheck() {
    believe("", {"Ne2+", 500});
    believe("Ne2+ Kh2", {"Nxc1", 520});
    believe("Nf5", {"g4", -600});
  }

  void believe(std::string_view after, const Opinion& opinion) {
    opinions_.insert_or_assign(key_of(test::history(after, start_).current()), opinion);
  }

  bool survives() {
    const auto line = [&](int centipawns, std::string_view sans) {
      const chess::History history = test::history(sans, start_);
      return facts::Line{.score = {chess::Color::black, test::cp(centipawns)},
                         .moves = {history.moves().begin(), history.moves().end()}};
    };
    return survives_recheck({.lead_up = chess::History(start_),
                             .best = line(500, "Ne2+ Kh2 Nxc1"),
                             .plies = 3,
                             .played = line(-600, "Nf5")},
                            *this);
  }

private:
  facts::SearchResult search(const facts::SearchRequest& request) override {
    const chess::Position position = chess::History(request.start, request.moves).current();
    const Opinion& opinion = opinions_.at(key_of(position));
    return {.lines = {{.score = {chess::Color::black, test::cp(opinion.for_black)},
                       .moves = {test::move(position, opinion.best)}}}};
  }
  void forget() override {}

  chess::Position start_ = test::position("6k1/5pp1/7p/8/3n4/7P/5PP1/2Q3K1 b - - 0 30");
  std::map<chess::PositionKey, Opinion> opinions_;
};

TEST_F(Recheck, PassesAnAnswerThatIsStillAboutTheBest) {
  EXPECT_TRUE(survives());
  believe("", {"Nb3", 520});
  believe("Ne2+", {"Kh2", 500});
  EXPECT_TRUE(survives());
}

TEST_F(Recheck, FailsAFirstMoveThatAnotherBeats) {
  believe("", {"Nb3", 900});
  believe("Ne2+", {"Kh2", 500});
  EXPECT_FALSE(survives());
}

TEST_F(Recheck, FailsALaterMoveThatAnotherBeats) {
  believe("Ne2+ Kh2", {"g5", 900});
  believe("Ne2+ Kh2 Nxc1", {"g3", 500});
  EXPECT_FALSE(survives());
}

TEST_F(Recheck, FailsWinningChancesThatHaveDrifted) {
  believe("", {"Ne2+", 100});
  EXPECT_FALSE(survives());
  believe("", {"Ne2+", 500});
  believe("Nf5", {"g4", -100});
  EXPECT_FALSE(survives());
}

}  // namespace
}  // namespace takeback::training
