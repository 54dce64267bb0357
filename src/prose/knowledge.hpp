#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "prose/move_tree.hpp"
#include "prose/sheet.hpp"
#include "prose/terms.hpp"

namespace takeback::prose {

/// One sentence of a fact.
struct Source {
  const Fact* fact;
  /// The move that its fact is about, if any.
  const Node* move;
  /// It follows no other sentence of its fact.
  bool is_first;
  std::vector<Token> tokens;
  std::vector<Term> terms{};
  /// The same, with what stands in quotation marks as a scope, and with the sentence before if this has only a number.
  std::vector<Term> figures{};
  /// The whole, and those of its clauses that are true alone.
  std::vector<std::vector<Term>> portions{};
  /// That of its fact; or, after "Your leak is “Hung pieces”", what "It" stands for.
  std::string topic{};
  Ideas subject{};
  /// It makes sense only after the sentence before it.
  bool leans = false;
};

/// A sheet, made ready for checking. The sheet must outlive it.
class Knowledge {
public:
  explicit Knowledge(const Sheet& sheet);

  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
  [[nodiscard]] const MoveTree& moves() const { return moves_; }
  [[nodiscard]] const std::vector<Alias>& aliases() const { return aliases_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }

  /// Whether a line or a fact has the move, as it is written.
  [[nodiscard]] bool has_move(const Notation& notation) const;
  /// Whether the text of a fact has it.
  [[nodiscard]] bool writes_move(const Notation& notation) const;
  [[nodiscard]] bool has_word(const Token& token) const;
  /// The 62 of "18% instead of 62%", said of a move that leaves its mover 18%.
  [[nodiscard]] std::optional<int> chances_forgone(const Node& move) const;
  /// Whether one fact speaks of the men, squares and moves of a clause, so that it is no new reason.
  [[nodiscard]] bool speaks_of(Tokens clause) const;

private:
  void add(const Fact& fact, std::string_view text, bool starts_fact);

  const Sheet* sheet_;
  MoveTree moves_;
  std::vector<Alias> aliases_;
  std::vector<Source> sources_;
};

}  // namespace takeback::prose
