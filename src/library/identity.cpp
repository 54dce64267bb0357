#include "library/identity.hpp"

#include <algorithm>
#include <chrono>

#include "base/hash.hpp"
#include "chess/hash.hpp"
#include "game/time_control.hpp"
#include "library/names.hpp"

namespace takeback::library {
namespace {

using game::Game;
using game::Header;
using game::Ply;

bool has_site_id(const Header& header) { return header.origin && !header.origin->id.empty(); }

template <class T>
bool contradict(const std::optional<T>& left, const std::optional<T>& right) {
  return left && right && *left != *right;
}

bool contradict(const std::string& left, const std::string& right) {
  return !left.empty() && !right.empty() && left != right;
}

bool dates_contradict(const Header& left, const Header& right) {
  if (!left.date || !right.date) {
    return false;
  }
  return left.date->year != right.date->year || contradict(left.date->month, right.date->month) ||
         contradict(left.date->day, right.date->day) || contradict(left.date->time_of_day, right.date->time_of_day);
}

bool circumstances_contradict(const Header& left, const Header& right) {
  const bool both_finished = left.result != game::Result::unknown && right.result != game::Result::unknown;
  const bool same_day_known = left.date && left.date->day && right.date && right.date->day;
  // Programs spell one event in many ways, so it counts only where there is no day to go by.
  return dates_contradict(left, right) || contradict(left.round, right.round) ||
         (both_finished && left.result != right.result) ||
         (left.origin && right.origin && left.origin->site != right.origin->site) ||
         (!same_day_known && contradict(left.event, right.event));
}

void fill(std::string& known, const std::string& other) {
  if (known.empty()) {
    known = other;
  }
}

template <class T>
void fill(std::optional<T>& known, const std::optional<T>& other) {
  if (!known) {
    known = other;
  }
}

void enrich_header(Header& stored, const Header& incoming) {
  for (const chess::Color color : chess::colors) {
    fill(stored.players[color].name, incoming.players[color].name);
    fill(stored.players[color].rating, incoming.players[color].rating);
  }
  if (stored.result == game::Result::unknown) {
    stored.result = incoming.result;
  }
  if (!stored.origin || (!has_site_id(stored) && has_site_id(incoming))) {
    stored.origin = incoming.origin;
  }
  if (stored.date && incoming.date && !dates_contradict(stored, incoming)) {
    fill(stored.date->month, incoming.date->month);
    fill(stored.date->day, incoming.date->day);
    fill(stored.date->time_of_day, incoming.date->time_of_day);
  }
  fill(stored.date, incoming.date);
  fill(stored.event, incoming.event);
  fill(stored.round, incoming.round);
  fill(stored.time_control, incoming.time_control);
  fill(stored.time_class, incoming.time_class);
}

/// More readings are richer; among as many, those with fractions of a second are.
std::pair<int, bool> clock_richness(const Game& game) {
  using namespace std::chrono_literals;
  int readings = 0;
  bool fractions = false;
  for (const Ply& ply : game.plies) {
    readings += (ply.clock ? 1 : 0) + (ply.elapsed ? 1 : 0);
    fractions = fractions || ply.clock.value_or(0s) % 1s != 0s;
  }
  return {readings, fractions};
}

int eval_richness(const Game& game) {
  int facts = 0;
  for (const Ply& ply : game.plies) {
    facts += (ply.eval ? 1 : 0) + (ply.better ? 1 : 0);
  }
  return facts;
}

// Clocks and evaluations are each taken from one record as a whole: differences between neighbours are what counts.
void enrich_plies(Game& stored, const Game& incoming) {
  const bool take_clocks = clock_richness(incoming) > clock_richness(stored);
  const bool take_evals = eval_richness(incoming) > eval_richness(stored);
  for (std::size_t index = 0; index < incoming.plies.size(); ++index) {
    const Ply& other = incoming.plies[index];
    if (index == stored.plies.size()) {
      stored.plies.push_back(other);
    }
    Ply& ply = stored.plies[index];
    if (take_clocks) {
      ply.clock = other.clock;
      ply.elapsed = other.elapsed;
    }
    if (take_evals) {
      ply.eval = other.eval;
      ply.better = other.better;
    }
    // A comment is replaced only by one that goes on from it, so nothing written is lost.
    if (other.comment.find(ply.comment) != std::string::npos) {
      ply.comment = other.comment;
    }
  }
}

}  // namespace

Fingerprint fingerprint(const Game& game) {
  auto moves = static_cast<std::uint64_t>(chess::key_of(game.start));
  for (const Ply& ply : game.plies) {
    moves = base::scramble(moves ^ ply.move.packed());
  }
  const Header& header = game.header;
  const std::uint64_t circumstances =
      base::hash_text(header.players.white.name + '\n' + header.players.black.name + '\n' + header.round,
                      header.date ? header.date->earliest().time_since_epoch().count() : 0);
  return {.moves = static_cast<std::int64_t>(moves), .header = static_cast<std::int64_t>(circumstances)};
}

bool is_same_game(const Header& left, const Header& right, std::size_t plies) {
  if (has_site_id(left) && has_site_id(right)) {
    return left.origin->site == right.origin->site && left.origin->id == right.origin->id;
  }
  if (circumstances_contradict(left, right)) {
    return false;
  }
  return std::ranges::all_of(chess::colors, [&](chess::Color color) {
    const std::string& one = left.players[color].name;
    const std::string& other = right.players[color].name;
    if (one.empty() != other.empty()) {
      return plies >= plies_of_a_unique_game;
    }
    return one == other || compare_names(one, other) != Likeness::different;
  });
}

bool are_timed_differently(const Game& left, const Game& right) {
  // One record may have whole seconds, and the other fractions.
  const auto clocks_agree = [](const Ply& one, const Ply& other) {
    return !one.clock || !other.clock || std::chrono::abs(*one.clock - *other.clock) <= std::chrono::seconds(1);
  };
  return left.plies.size() < plies_of_a_unique_game &&
         (contradict(game::TimeControl::parse(left.header.time_control),
                     game::TimeControl::parse(right.header.time_control)) ||
          !std::ranges::equal(left.plies, right.plies, clocks_agree));
}

bool is_same_or_unfinished(const Game& left, const Game& right) {
  const auto [shorter, longer] =
      std::ranges::minmax(left, right, {}, [](const Game& game) { return game.plies.size(); });
  if (shorter.plies.size() != longer.plies.size() && shorter.header.result != game::Result::unknown) {
    return false;
  }
  return chess::key_of(left.start) == chess::key_of(right.start) &&
         std::ranges::equal(shorter.plies, std::span(longer.plies).first(shorter.plies.size()), {}, &Ply::move,
                            &Ply::move);
}

Game enrich(Game stored, const Game& incoming) {
  // Tags such as Termination were written before the end.
  if (stored.header.result == game::Result::unknown && incoming.header.result != game::Result::unknown) {
    std::erase_if(stored.tags, [&](const game::Tag& tag) { return incoming.tag(tag.name).has_value(); });
  }
  enrich_header(stored.header, incoming.header);
  enrich_plies(stored, incoming);
  for (const game::Tag& tag : incoming.tags) {
    if (!stored.tag(tag.name)) {
      stored.tags.push_back(tag);
    }
  }
  return stored;
}

}  // namespace takeback::library
