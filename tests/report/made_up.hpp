#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.hpp"

// Histories written out by hand, as the facts of their moves.
namespace takeback::report {

inline constexpr double win = 1;
inline constexpr double draw = 0.5;
inline constexpr double loss = 0;

/// A good move in an open middlegame, unless it is changed.
MoveFacts move_labelled(review::Label label = review::Label::good);
/// A blunder that loses so many points of winning chances.
MoveFacts error(explain::Cause cause, int points = 30);

class MadeUp {
public:
  /// An explained game with so many points for the player. None makes it unfinished.
  explicit MadeUp(std::optional<double> points, chess::Color color = chess::Color::white);

  MadeUp& plays(MoveFacts move, int times = 1, Who who = Who::player);
  /// The evaluations after the player's moves, in centipawns.
  MadeUp& stands(std::initializer_list<int> course);
  MadeUp& enters(endgames::Standing standing, endgames::Family family = endgames::Family::rook);
  MadeUp& flags_at(int centipawns);
  MadeUp& with(Insight insight);
  MadeUp& on_day(int day);

  SideDigest& side(Who who = Who::player) { return game.digest.sides[game.color_of(who)]; }

  PlayedGame game;
};

/// Newest first.
class History {
public:
  History& add(const MadeUp& made_up, int times = 1);

  [[nodiscard]] Report report(review::Scheme scheme = review::Scheme::standard) const {
    return make_report(all, scheme);
  }

  /// Throws if the report has no such figure or card.
  [[nodiscard]] Figure figure(std::string_view id) const;
  [[nodiscard]] Card card(Topic topic) const;

  PlayerHistory all;
};

/// The keys of the sentences.
std::vector<std::string> keys_of(std::span<const Sentence> sentences);
base::Param::Value param_of(const Sentence& sentence, std::string_view name);

/// "2 more", as `needs` words it.
std::int64_t count_needed(const std::optional<Sentence>& missing);

/// Random games that have every kind of fact, the same for the same seed.
History random_history(std::uint64_t seed, int games);

}  // namespace takeback::report
