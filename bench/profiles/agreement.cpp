#include "agreement.hpp"

#include <algorithm>

#include "analysis/profile.hpp"
#include "review/thresholds.hpp"
#include "review/verdict.hpp"

namespace takeback::bench {

void Agreement::add(const game::Game& game, const facts::GameFacts& facts) {
  const chess::History history = game.history();
  const facts::GameFacts deep_facts = analysis::imported_facts(game);
  for (std::size_t ply = 0; ply < history.plies(); ++ply) {
    const auto verdict = review::judge(history, facts, ply, review::Scheme::standard, review::Book::ignore);
    const auto deep = review::judge(history, deep_facts, ply, review::Scheme::standard, review::Book::ignore);
    if (verdict && deep) {
      add_move(verdict->loss(), deep->loss());
    }
  }
}

void Agreement::add_move(double loss, double deep_loss) {
  using review::standard::good_loss;
  using review::standard::inaccuracy_loss;
  const auto [less, more] = std::minmax(loss, deep_loss);
  ++moves_;
  errors_ += loss > inaccuracy_loss ? 1 : 0;
  deep_errors_ += deep_loss > inaccuracy_loss ? 1 : 0;
  shared_errors_ += less > inaccuracy_loss ? 1 : 0;
  gross_ += more > inaccuracy_loss && less <= good_loss ? 1 : 0;
}

double Agreement::f1() const { return 2.0 * shared_errors_ / (errors_ + deep_errors_); }

double Agreement::gross_per_thousand() const { return 1000.0 * gross_ / moves_; }

}  // namespace takeback::bench
