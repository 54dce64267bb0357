// Has Stockfish prove every row of data/traps.txt. A claim that holds with room to spare at a glance is taken; any
// other gets a deeper search, which decides. TAKEBACK_TRAP_NODES=1000000 searches everything that deeply instead,
// and asks for a point to spare.
#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <tuple>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "chess/san.hpp"
#include "engine/pool.hpp"
#include "openings/trap_list.hpp"
#include "repertoire/trap_rules.hpp"
#include "review/win_chances.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"

namespace takeback::repertoire {
namespace {

using chess::Move;
using chess::Position;
using openings::Fall;

struct Look {
  std::uint64_t nodes = 0;
  double slack = 0;  ///< The points that a claim must have to spare.
};

std::vector<Look> looks() {
  const char* const setting = std::getenv("TAKEBACK_TRAP_NODES");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  if (setting != nullptr) {
    return {{.nodes = base::parse_number<std::uint64_t>(setting).value(), .slack = 1}};
  }
  return {{.nodes = 10'000, .slack = 1}, {.nodes = 50'000, .slack = 0.5}, {.nodes = 250'000}};
}

class Prover {
public:
  explicit Prover(facts::Searcher& searcher) : searcher_(&searcher) {}

  /// The claims that the engine does not bear out.
  std::vector<std::string> disprove(const openings::Trap& trap) {
    failures_.clear();
    punisher_ = opposite(trap.victim);
    for (const openings::Snare& snare : trap.snares) {
      searcher_->forget();
      where_ = std::string(trap.id) + " after " + test::sans(snare.lead_up) + ": ";
      for (const Move defence : snare.defences) {
        check_defence(snare.position(), defence);
      }
      for (const Fall& fall : snare.falls) {
        check_fall(snare.position(), fall);
      }
    }
    return failures_;
  }

private:
  /// The punisher's.
  double chances(const Position& position, Look look, std::vector<Move> only = {}) {
    if (position.is_checkmate()) {
      return position.turn() == punisher_ ? 0 : 100;
    }
    const std::tuple key(key_of(position), look.nodes, only.size());
    if (!scores_.contains(key)) {
      // The depth ends a search that has found a short mate.
      const auto found =
          searcher_->search({.start = position, .depth = 24, .nodes = look.nodes, .only = std::move(only)});
      scores_.emplace(key, found.lines.at(0).score);
    }
    return review::win_chances(scores_.at(key).for_side(punisher_));
  }

  void claim(const std::string& what, const auto& holds) {
    if (std::ranges::none_of(looks(), holds)) {
      failures_.push_back(where_ + what);
    }
  }

  void check_defence(const Position& snare, Move move) {
    claim(to_san(snare, move) + " is sound", [&](Look look) {
      const double before = chances(snare, look);
      return chances(snare.after(move), look) - before + look.slack <= trap_loss;
    });
  }

  void check_punishment(const Position& snare, const Position& position, Move move, const std::string& fall) {
    claim(to_san(position, move) + " punishes " + fall, [&](Look look) {
      const Stakes stakes{.before_fall = chances(snare, look), .after_fall = chances(position, look)};
      const double reached = chances(position.after(move), look) - look.slack;
      return reached - stakes.before_fall >= trap_loss && keeps_gain(stakes, reached) == true;
    });
  }

  void check_others_miss(const Position& snare, const Fall& fall, const std::string& name) {
    const Position fallen = snare.after(fall.move);
    std::vector<Move> others;
    for (const Move move : fallen.legal_moves()) {
      if (move != fall.punishment.front() && std::ranges::count(fall.other_punishments, move) == 0 &&
          std::ranges::count(fall.spared, move) == 0) {
        others.push_back(move);
      }
    }
    claim("all else misses after " + name, [&](Look look) {
      const Stakes stakes{.before_fall = chances(snare, look), .after_fall = chances(fallen, look)};
      // A shallow search overlooks a good move more easily than it invents one.
      return keeps_gain(stakes, chances(fallen, look, others) + (3 * look.slack)) == false;
    });
  }

  void check_fall(const Position& snare, const Fall& fall) {
    const std::string name = to_san(snare, fall.move);
    const Position fallen = snare.after(fall.move);
    claim(name + " loses", [&](Look look) {
      const double before = chances(snare, look);
      return chances(fallen, look) - before - look.slack >= trap_loss;
    });
    const chess::History line(fallen, fall.punishment);
    for (std::size_t index = 0; index < line.plies(); index += 2) {
      check_punishment(snare, line.position(index), line.moves()[index], name);
    }
    for (const Move move : fall.other_punishments) {
      check_punishment(snare, fallen, move, name);
    }
    if (fall.others_miss) {
      check_others_miss(snare, fall, name);
    }
  }

  facts::Searcher* searcher_;
  chess::Color punisher_ = chess::Color::white;
  std::string where_;
  std::vector<std::string> failures_;
  std::map<std::tuple<chess::PositionKey, std::uint64_t, std::size_t>, chess::Score> scores_;
};

/// Of every `stride`th trap from `first`.
std::vector<std::string> disproved(const openings::TrapList& list, std::size_t first = 0, std::size_t stride = 1) {
  std::vector<std::string> failures;
  engine::Pool engines({.engine = test::engine_setting(), .jobs = 1});
  engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
    failures.clear();
    for (std::size_t index = first; index < list.traps().size(); index += stride) {
      std::ranges::copy(Prover(searcher).disprove(list.traps()[index]), std::back_inserter(failures));
    }
  });
  return failures;
}

// In parts, so that they run side by side; not one for each trap, since starting an engine costs as much as a proof.
constexpr std::size_t proof_parts = 4;

class TrapProof : public testing::TestWithParam<std::size_t> {};

TEST_P(TrapProof, TheEngineBearsOutEveryRow) {
  EXPECT_THAT(disproved(openings::known_traps(), GetParam(), proof_parts), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Part, TrapProof, testing::Range<std::size_t>(0, proof_parts));

TEST(TrapProver, NoticesEachKindOfFalseClaim) {
  const openings::TrapList list(R"(
    trap wrong black
    at e4 e5 Qh5 Nc6 Bc4
      defence Nd4
      fall Nf6 Qd1
        others-miss
      fall g6 Qf3)");
  using testing::EndsWith;
  EXPECT_THAT(disproved(list), testing::ElementsAre(EndsWith("Nd4 is sound"), EndsWith("Qd1 punishes Nf6"),
                                                    EndsWith("all else misses after Nf6"), EndsWith("g6 loses"),
                                                    EndsWith("Qf3 punishes g6")));
}

}  // namespace
}  // namespace takeback::repertoire
