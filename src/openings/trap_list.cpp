#include "openings/trap_list.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <string>

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "chess/san.hpp"

namespace takeback::openings {
namespace {

using Words = std::span<const std::string_view>;

[[noreturn]] void refuse_trap(std::string_view what) {
  throw std::invalid_argument("bad entry in the list of traps: " + std::string(what));
}

/// Adds one row of the file to the traps above it.
class TrapRow {
public:
  TrapRow(std::vector<Trap>& traps, std::string_view text) : traps_(traps), text_(text) {}

  void read(std::string_view keyword, Words rest) {
    if (keyword == "trap") {
      begin_trap(rest);
    } else if (keyword == "at") {
      last_of(traps_).snares.push_back({.lead_up = chess::History({}, line({}, rest))});
      require(snare().position().turn() == traps_.back().victim);
    } else if (keyword == "defence") {
      snare().defences = choices(snare().position(), rest);
    } else if (keyword == "fall") {
      add_fall(rest);
    } else if (keyword == "also") {
      fall().other_punishments = choices(after_fall(), rest);
    } else if (keyword == "others-miss") {
      fall().others_miss = true;
      require(rest.empty() || rest.front() == "except");
      fall().spared = choices(after_fall(), rest.empty() ? rest : rest.subspan(1));
    } else {
      refuse_trap(text_);
    }
  }

private:
  void require(bool condition) const {
    if (!condition) {
      refuse_trap(text_);
    }
  }

  template <class T>
  T& last_of(std::vector<T>& items) const {
    require(!items.empty());
    return items.back();
  }
  Snare& snare() { return last_of(last_of(traps_).snares); }
  Fall& fall() { return last_of(snare().falls); }
  chess::Position after_fall() { return snare().position().after(fall().move); }

  [[nodiscard]] chess::Move move(const chess::Position& position, std::string_view san) const {
    const auto parsed = chess::parse_san(position, san);
    require(parsed.has_value());
    return *parsed;
  }

  [[nodiscard]] std::vector<chess::Move> line(chess::Position position, Words sans) const {
    std::vector<chess::Move> moves;
    for (const std::string_view san : sans) {
      position.play(moves.emplace_back(move(position, san)));
    }
    return moves;
  }

  [[nodiscard]] std::vector<chess::Move> choices(const chess::Position& position, Words sans) const {
    std::vector<chess::Move> moves;
    for (const std::string_view san : sans) {
      moves.push_back(move(position, san));
    }
    return moves;
  }

  void begin_trap(Words words) {
    const bool anywhere = words.size() == 3 && words[2] == "anywhere";
    require(words.size() == 2 || anywhere);
    const auto victim = base::parse_enum<chess::Color>(words[1]);
    require(victim && std::ranges::find(traps_, words[0], &Trap::id) == traps_.end());
    traps_.push_back({.id = words[0], .victim = victim.value(), .anywhere = anywhere});
  }

  void add_fall(Words sans) {
    require(!sans.empty() && sans.size() % 2 == 0);
    const std::vector<chess::Move> moves = line(snare().position(), sans);
    snare().falls.push_back({.move = moves.front(), .punishment = {std::next(moves.begin()), moves.end()}});
  }

  std::vector<Trap>& traps_;
  std::string_view text_;
};

bool is_complete(const Trap& trap) {
  const auto has_both_ways = [](const Snare& snare) { return !snare.defences.empty() && !snare.falls.empty(); };
  if (trap.snares.empty() || !std::ranges::all_of(trap.snares, has_both_ways)) {
    return false;
  }
  const Snare& snare = trap.snares.front();
  const Fall& fall = snare.falls.front();
  return !trap.anywhere || snare.position().after(fall.move).after(fall.punishment.front()).is_checkmate();
}

}  // namespace

TrapList::TrapList(std::string_view text) {
  for (const std::string_view row : base::split(text, '\n')) {
    const auto words = base::words(row);
    if (!words.empty() && !words.front().starts_with('#')) {
      TrapRow(traps_, row).read(words.front(), Words(words).subspan(1));
    }
  }
  for (std::size_t index = 0; index < traps_.size(); ++index) {
    const Trap& trap = traps_[index];
    if (!is_complete(trap)) {
      refuse_trap(trap.id);
    }
    if (trap.anywhere) {
      patterns_.push_back({.trap = &trap, .mate = MatePattern(trap)});
    }
    for (std::size_t snare = 0; snare < trap.snares.size(); ++snare) {
      if (!places_.emplace(key_of(trap.snares[snare].position()), Place{index, snare}).second) {
        refuse_trap(trap.id);
      }
    }
  }
}

const Trap* TrapList::find(std::string_view id) const {
  const auto found = std::ranges::find(traps_, id, &Trap::id);
  return found == traps_.end() ? nullptr : &*found;
}

std::optional<SetTrap> TrapList::set_in(chess::PositionKey position) const {
  const auto found = places_.find(position);
  if (found == places_.end()) {
    return std::nullopt;
  }
  const Trap& trap = traps_[found->second.trap];
  return SetTrap{.trap = &trap, .snare = &trap.snares[found->second.snare]};
}

const TrapList& known_traps() {
  static const TrapList list(traps_text());
  return list;
}

int known_traps_version() {
  return static_cast<int>(base::hash_text(traps_text(), 0) % (std::numeric_limits<int>::max() / 2));
}

}  // namespace takeback::openings
