#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "prose/sheet.hpp"
#include "prose/tokens.hpp"

// The lines of a sheet, joined where they share moves.
namespace takeback::prose {

/// What best play gives one side, as far as it is known.
struct Worth {
  [[nodiscard]] Worth reversed() const;
  /// Winning chances in whole percent.
  [[nodiscard]] std::optional<int> chances() const;

  std::optional<explain::Outcome> outcome{};
  std::optional<chess::RelativeScore> score{};
};

/// A position, and the move that led to it unless it is a root.
struct Node {
  [[nodiscard]] const chess::Board& board() const { return position.board(); }
  [[nodiscard]] chess::Color mover() const { return opposite(position.turn()); }
  [[nodiscard]] const chess::Position& before() const { return parent->position; }
  [[nodiscard]] const Node* best_child() const;
  [[nodiscard]] const Node* played_child() const;
  /// The moves of best play from here.
  [[nodiscard]] std::vector<chess::Move> continuation() const;
  /// Whether it is that node, or comes after it.
  [[nodiscard]] bool descends_from(const Node* ancestor) const;
  /// Of the move, as seen before it: a mate counts the move itself.
  [[nodiscard]] Worth move_worth(chess::Color side) const { return side == mover() ? worth : worth.reversed(); }
  [[nodiscard]] Worth position_worth(chess::Color side) const;

  chess::Position position;
  const Node* parent = nullptr;
  chess::Move move{};
  std::vector<Node*> children{};
  /// For the mover.
  Worth worth{};
  std::optional<review::Label> label{};
  /// It is the first move of an analysed line.
  bool starts_line = false;
  bool is_best = false;
  bool is_only = false;
  bool is_played = false;
  bool is_lead_in = false;
};

/// Whether the first move is clearly better for its mover than the second, from the same position.
std::optional<bool> is_better(const Node& one, const Node& other);

/// Whether the notation is that of a legal move, with its number and its signs of capture and check.
bool is_written(const Notation& notation, const chess::Position& position, chess::Move move);

class MoveTree {
public:
  explicit MoveTree(const Sheet& sheet);
  MoveTree(const MoveTree&) = delete;
  MoveTree& operator=(const MoveTree&) = delete;
  ~MoveTree() = default;

  [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }
  /// Every position of the sheet and its facts has one.
  [[nodiscard]] const Node* find(const chess::Position& position) const;
  /// The first move of a line of the sheet, if it has one.
  [[nodiscard]] const Node* first_move(const Line& line) const;

private:
  Node& place(const chess::Position& position);
  void add(const Line& line);

  std::deque<Node> nodes_;
};

}  // namespace takeback::prose
