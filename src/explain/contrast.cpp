#include "explain/contrast.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace takeback::explain {
namespace {

using chess::Color;
using chess::Position;

/// A difference must show within so many plies, and last to the latest quiet position within the second number.
constexpr std::size_t latest_showing = 6;
constexpr std::size_t horizon = 10;

struct Wording {
  std::string_view drawback;
  std::string_view merit;
};

constexpr Wording king_safety{"explain.bad.king_safety", "explain.best.king_safety"};
constexpr Wording structure{"explain.bad.pawn_structure", "explain.best.pawn_structure"};
constexpr Wording passed_pawns{"explain.bad.passed_pawn", "explain.best.passed_pawn"};
constexpr Wording active_pieces{"explain.bad.piece_activity", "explain.best.piece_activity"};
constexpr Wording active_king{"explain.bad.king_activity", "explain.best.king_activity"};
constexpr Wording development{"explain.bad.development", "explain.best.development"};
constexpr Wording central_pawns{"explain.bad.centre", "explain.best.centre"};
constexpr Wording two_bishops{"explain.bad.bishop_pair", "explain.best.bishop_pair"};

struct Scale {
  Feature feature;
  int worth;  ///< Of one more, in rough centipawns. It only ranks the features that differ.
  int clear;  ///< The least difference that is worth a word.
  Wording wording;
  std::string_view count;
};

constexpr std::array scales{
    Scale{Feature::stranded_king, -70, 1, king_safety, "explain.count.stranded_king"},
    Scale{Feature::king_shelter, 50, 1, king_safety, "explain.count.king_shelter"},
    Scale{Feature::king_attackers, -30, 2, king_safety, "explain.count.king_attackers"},
    Scale{Feature::weak_pawns, -18, 2, structure, "explain.count.weak_pawns"},
    Scale{Feature::passed_pawn, 14, 3, passed_pawns, "explain.count.passed_pawn"},
    Scale{Feature::piece_activity, 5, 7, active_pieces, "explain.count.piece_activity"},
    Scale{Feature::king_distance, -25, 2, active_king, "explain.count.king_distance"},
    Scale{Feature::undeveloped, -30, 1, development, "explain.count.undeveloped"},
    Scale{Feature::centre_pawns, 25, 1, central_pawns, "explain.count.centre_pawns"},
    Scale{Feature::bishop_pair, 40, 1, two_bishops, "explain.count.bishop_pair"},
};

const Scale& scale_of(Feature feature) { return *std::ranges::find(scales, feature, &Scale::feature); }

bool is_quiet(const tactics::Line& line, std::size_t plies) {
  return !position_after(line, plies).is_check() && line[line.has(plies) ? plies : plies - 1].gain == 0;
}

/// The lengths, in plies, at which both sides have moved equally often and neither line is in mid-exchange.
std::vector<std::size_t> quiet_lengths(const Comparison& comparison) {
  const tactics::Line& better = comparison.better.line;
  const tactics::Line& worse = comparison.worse.line;
  std::vector<std::size_t> lengths;
  for (std::size_t plies = 2; plies <= std::min({horizon, better.size(), worse.size()}); plies += 2) {
    if (is_quiet(better, plies) && is_quiet(worse, plies)) {
      lengths.push_back(plies);
    }
  }
  return lengths;
}

int count_pieces(const Position& position, Color side) {
  return men_behind(Feature::piece_activity, position, side).count();
}

/// How far one side's measure favours the mover in the better line, in units of the measure.
int edge(const Comparison& comparison, const Scale& scale, Color side, std::size_t plies) {
  const Position& better = position_after(comparison.better.line, plies);
  const Position& worse = position_after(comparison.worse.line, plies);
  // A piece that was traded has no moves, and is not at home either.
  const bool counts_pieces = scale.feature == Feature::piece_activity || scale.feature == Feature::undeveloped;
  if (!matters(scale.feature, better, side) || !matters(scale.feature, worse, side) ||
      (counts_pieces && count_pieces(better, side) != count_pieces(worse, side))) {
    return 0;
  }
  const int more = measure(scale.feature, better, side) - measure(scale.feature, worse, side);
  return (scale.worth > 0) == (side == comparison.better.mover()) ? more : -more;
}

/// The same, less whatever the other side's measure gives back.
int net_edge(const Comparison& comparison, const Scale& scale, Color side, std::size_t plies) {
  return edge(comparison, scale, side, plies) + std::min(0, edge(comparison, scale, opposite(side), plies));
}

void tell_verdict(Draft& draft, std::string_view key, const Branch& branch, const Contrast& contrast) {
  draft.say(key).move("move", branch.line, 0).side(contrast.side);
  draft.with({"whose", contrast.side == branch.mover() ? "own" : "opponent"});
}

}  // namespace

std::optional<Contrast> find_contrast(const Comparison& comparison) {
  const std::vector<std::size_t> lengths = quiet_lengths(comparison);
  std::optional<Contrast> clearest;
  int most = 0;
  for (const std::size_t plies : lengths) {
    for (const Scale& scale : scales) {
      for (const Color side : {comparison.better.mover(), comparison.better.opponent()}) {
        const int lasting =
            std::min(net_edge(comparison, scale, side, plies), net_edge(comparison, scale, side, lengths.back()));
        if (plies <= latest_showing && lasting >= scale.clear && lasting * std::abs(scale.worth) > most) {
          most = lasting * std::abs(scale.worth);
          clearest = {scale.feature, side, plies};
        }
      }
    }
  }
  return clearest;
}

void tell_drawback(Draft& draft, const Comparison& comparison, const Contrast& contrast) {
  tell_verdict(draft, scale_of(contrast.feature).wording.drawback, comparison.worse, contrast);
  tell_count(draft, comparison.worse, comparison.better, contrast);
}

void tell_merit(Draft& draft, const Comparison& comparison, const Contrast& contrast) {
  tell_verdict(draft, scale_of(contrast.feature).wording.merit, comparison.better, contrast);
  tell_count(draft, comparison.better, comparison.worse, contrast);
}

void tell_count(Draft& draft, const Branch& branch, const Branch& other, const Contrast& contrast) {
  const auto [feature, side, plies] = contrast;
  const Spot here{branch.line, plies};
  const Spot there{other.line, plies};
  const int count = measure(feature, here.position(), side);
  const int instead = measure(feature, there.position(), side);
  const chess::Bitboard men = men_behind(feature, here.position(), side);
  draft.say(scale_of(feature).count).moves(branch.line, 0, plies).side(side).focus(plies).mark(men);
  draft.with({"count", count}).claim(here, that::Measures{feature, side, count});
  draft.with({"instead", instead})
      .claim(there, that::Measures{feature, side, instead})
      .claim(there, that::EnginePlays{});
  if (feature == Feature::passed_pawn) {
    draft.with({"square", men.any() ? men.first().name() : ""});
  }
}

}  // namespace takeback::explain
