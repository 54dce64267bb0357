#pragma once

#include <string>
#include <vector>

#include "prose/reading.hpp"

// Who a clause is about, and in which position.
namespace takeback::prose {

/// One way to take a subject. The predicate must hold for each of its actors.
using Cast = std::vector<Actor>;

/// What the rest of the clause tells about its subject.
struct Casting {
  /// The predicate's.
  unsigned uses = 0;
  bool is_past = false;
  /// "Still", "no longer" or "stays": it tells how things are after the move in question.
  bool is_still = false;
  bool is_denied = false;
  bool has_copula = false;
  /// The predicate has a verb in "-ing" and no other, so it may be about the object before it.
  bool is_participle = false;
  /// The clause ends with "in this position".
  bool names_position = false;
  /// The predicate is a move, which tells the position by itself.
  bool is_action = false;
};

class Subjects {
public:
  Subjects(const Inquiry& inquiry, const Reading& reading, Casting casting);

  /// Of a `noun`.
  std::vector<Cast> named(const Tree& noun);
  /// Of a clause with no subject of its own.
  [[nodiscard]] std::vector<Cast> carried() const;
  /// Of advice: the player.
  [[nodiscard]] std::vector<Cast> addressed() const;
  [[nodiscard]] std::vector<Cast> positions(std::optional<chess::Color> side = std::nullopt) const;

  /// Why none was found.
  [[nodiscard]] const std::string& hint() const { return hint_; }
  [[nodiscard]] bool lacks_man() const { return lacks_man_; }

private:
  [[nodiscard]] std::vector<const Node*> boards() const;
  [[nodiscard]] std::vector<Cast> sides(chess::Color side) const;
  [[nodiscard]] std::vector<Cast> called_it() const;
  [[nodiscard]] std::vector<Cast> again(const Actor& actor) const;
  std::vector<Cast> moves(const Tree& noun);
  std::vector<Cast> men(const std::vector<const Tree*>& list, const Node& at);
  std::vector<Actor> candidates(const Tree& man, const Node& at);

  const Inquiry* inquiry_;
  const Reading* reading_;
  const Scene* scene_;
  Casting casting_;
  std::string hint_;
  bool lacks_man_ = false;
};

/// The bit of `use` that allows such an actor.
constexpr unsigned use_of(const Actor& actor) { return 1U << static_cast<unsigned>(actor.kind); }

}  // namespace takeback::prose
