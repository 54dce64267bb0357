#include "report/made_up.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

namespace takeback::report {
namespace {

std::uint16_t ply_of(std::size_t own_index, chess::Color color) {
  return static_cast<std::uint16_t>((2 * own_index) + (color == chess::Color::white ? 1 : 2));
}

class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  std::int16_t evaluation() { return static_cast<std::int16_t>(below(1200) - 600); }

  template <base::NamedEnum Enum>
  Enum any() {
    return static_cast<Enum>(below(static_cast<int>(base::all_values<Enum>().size())));
  }

private:
  std::mt19937_64 engine_;
};

void add_random_side(MadeUp& made_up, Who who, Dice& dice) {
  SideDigest& side = made_up.side(who);
  for (int count = dice.below(25); count > 0; --count) {
    MoveFacts move = move_labelled(dice.any<review::Label>());
    move.best = dice.evaluation();
    move.played = std::min(move.best, dice.evaluation());
    move.loss = static_cast<std::uint16_t>(dice.below(6000));
    move.phase = dice.any<review::Phase>();
    move.stakes = dice.any<Stakes>();
    move.prize = dice.any<Prize>();
    move.clock = dice.any<ClockBand>();
    move.pace = dice.any<Pace>();
    if (is_error(move.labels[0]) && made_up.game.is_explained()) {
      move.cause = dice.any<explain::Cause>();
      move.motif = dice.any<tactics::Motif>();
      move.role = dice.any<chess::Role>();
    }
    made_up.plays(move, 1, who);
    side.course.push_back({.ply = side.moves.back().ply, .centipawns = move.played});
    if (move.motif) {
      side.tactics.push_back({.ply = side.moves.back().ply, .missed = {*move.motif}, .allowed = {*move.motif}});
    }
  }
  side.accuracy.assign(4, {.value = 50.0 + dice.below(50), .moves = static_cast<std::uint16_t>(side.moves.size())});
  side.endgames = {{.standing = dice.any<endgames::Standing>()},
                   {.family = dice.any<endgames::Family>(), .standing = dice.any<endgames::Standing>()}};
  side.categories = {dice.any<Category>()};
  side.end = {.centipawns = dice.evaluation()};
  side.clock_left = dice.below(100) / 100.0;
  side.flagged = dice.below(5) == 0;
}

}  // namespace

MoveFacts move_labelled(review::Label label) {
  MoveFacts move{.phase = review::Phase::middlegame};
  move.labels.fill(label);
  return move;
}

MoveFacts error(explain::Cause cause, int points) {
  MoveFacts move = move_labelled(review::Label::blunder);
  move.cause = cause;
  move.loss = static_cast<std::uint16_t>(100 * points);
  return move;
}

MadeUp::MadeUp(std::optional<double> points, chess::Color color)
    : game{.color = color, .digest = {.insight = Insight::explained}} {
  for (const game::Result result : base::all_values<game::Result>()) {
    if (points_for(color, result) == points) {
      game.result = result;
    }
  }
}

MadeUp& MadeUp::plays(MoveFacts move, int times, Who who) {
  for (; times > 0; --times) {
    move.ply = ply_of(side(who).moves.size(), game.color_of(who));
    move.number = static_cast<std::uint16_t>(side(who).moves.size() + 1);
    side(who).moves.push_back(move);
  }
  return *this;
}

MadeUp& MadeUp::stands(std::initializer_list<int> course) {
  for (const int centipawns : course) {
    side().course.push_back({ply_of(side().course.size(), game.color), static_cast<std::int16_t>(centipawns)});
  }
  return *this;
}

MadeUp& MadeUp::enters(endgames::Standing standing, endgames::Family family) {
  side().endgames = {{.standing = standing}, {.family = family, .standing = standing}};
  return *this;
}

MadeUp& MadeUp::flags_at(int centipawns) {
  side().flagged = true;
  side().clock_left = 0;
  side().end = {.centipawns = static_cast<std::int16_t>(centipawns)};
  return *this;
}

MadeUp& MadeUp::with(Insight insight) {
  game.digest.insight = insight;
  return *this;
}

MadeUp& MadeUp::on_day(int day) {
  game.day = std::chrono::local_days(std::chrono::days(day));
  game.began = std::chrono::sys_days(std::chrono::days(day));
  return *this;
}

History& History::add(const MadeUp& made_up, int times) {
  for (; times > 0; --times) {
    all.games.push_back(made_up.game);
    all.games.back().key = static_cast<GameKey>(all.games.size());
  }
  return *this;
}

Figure History::figure(std::string_view id) const {
  return evidence_for(all, review::Scheme::standard, std::string(id)).value().figure;
}

Card History::card(Topic topic) const {
  const Report made = report();
  if (const Card* const found = made.card(topic)) {
    return *found;
  }
  throw std::out_of_range("no such card");
}

std::vector<std::string> keys_of(std::span<const Sentence> sentences) {
  std::vector<std::string> keys;
  for (const Sentence& sentence : sentences) {
    keys.push_back(sentence.message.key);
  }
  return keys;
}

base::Param::Value param_of(const Sentence& sentence, std::string_view name) {
  const auto found = std::ranges::find(sentence.message.params, name, &base::Param::name);
  if (found == sentence.message.params.end()) {
    throw std::out_of_range("no such parameter");
  }
  return found->value;
}

std::int64_t count_needed(const std::optional<Sentence>& missing) {
  if (!missing) {
    return 0;
  }
  const base::Message& counted = missing->names.empty() ? missing->message : missing->names.front().message;
  return std::get<std::int64_t>(param_of({counted.key, counted.params}, "count"));
}

History random_history(std::uint64_t seed, int games) {
  Dice dice(seed);
  History history;
  for (int index = 0; index < games; ++index) {
    MadeUp made_up(points_for(chess::Color::white, dice.any<game::Result>()), dice.any<chess::Color>());
    made_up.with(dice.below(5) == 0 ? Insight::evaluated : Insight::explained).on_day(1000 - index);
    made_up.game.hour = dice.below(24);
    made_up.game.time_class = dice.any<game::TimeClass>();
    made_up.game.rating = 1000 + dice.below(100);
    made_up.game.previous_points = dice.below(3) / 2.0;
    add_random_side(made_up, Who::player, dice);
    add_random_side(made_up, Who::opponents, dice);
    history.add(made_up);
  }
  return history;
}

}  // namespace takeback::report
