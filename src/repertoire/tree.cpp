#include "repertoire/tree.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>

namespace takeback::repertoire {
namespace {

chess::Bitboard unmoved_pawns(const chess::Board& board) {
  static const chess::Board start = chess::Position().board();
  return (board.men(chess::Color::white, chess::Role::pawn) & start.men(chess::Color::white)) |
         (board.men(chess::Color::black, chess::Role::pawn) & start.men(chess::Color::black));
}

std::optional<std::size_t> plies_to(const GameOpening& opening, const chess::Position& target, chess::PositionKey key) {
  const chess::Bitboard pawns = unmoved_pawns(target.board());
  chess::Position position;
  for (std::size_t index = 0;; ++index) {
    if (position.board().occupied() == target.board().occupied() && key_of(position) == key) {
      return index;
    }
    // No pawn goes back, which rules most games out within a move or two.
    if (index == opening.moves.size() || (unmoved_pawns(position.board()) & pawns) != pawns) {
      return std::nullopt;
    }
    position.play(opening.moves[index]);
  }
}

}  // namespace

const Habit* TreeNode::appraised_branch() const {
  const auto weight = [](const Habit& branch) { return branch.appraisal ? branch.visits.size() : 0; };
  const auto found = std::ranges::max_element(branches, {}, weight);
  return found != branches.end() && found->appraisal ? &*found : nullptr;
}

TreeNode tree_at(PlayedOpenings games, chess::Color side, const chess::Position& position) {
  const chess::PositionKey key = key_of(position);
  TreeNode node;
  std::map<std::uint16_t, std::vector<Visit>> by_move;
  for (std::size_t game = 0; game < games.size(); ++game) {
    const GameOpening& opening = games[game].opening;
    if (const auto index = games[game].color == side ? plies_to(opening, position, key) : std::nullopt) {
      node.visits.push_back({.game = game, .index = *index});
      node.results.add(games[game]);
      if (*index < opening.moves.size()) {
        by_move[opening.moves[*index].packed()].push_back(node.visits.back());
      }
    }
  }
  for (auto& [move, visits] : by_move) {
    node.branches.push_back(habit_of(games, position, std::move(visits)));
  }
  std::ranges::stable_sort(node.branches, std::greater(), [&](const Habit& branch) {
    const bool leads = position.turn() == side && branch.is_repeated_error();
    return std::pair(leads ? branch.cost() : 0.0, branch.visits.size());
  });
  return node;
}

std::optional<chess::Position> find_own_turn(PlayedOpenings games, chess::PositionKey key) {
  for (const PlayedOpening& game : games) {
    chess::Position position;
    for (const chess::Move move : game.opening.moves) {
      if (position.turn() == game.color && key_of(position) == key) {
        return position;
      }
      position.play(move);
    }
  }
  return std::nullopt;
}

Results results_as(PlayedOpenings games, chess::Color side) {
  Results results;
  for (const PlayedOpening& game : games) {
    if (game.color == side) {
      results.add(game);
    }
  }
  return results;
}

}  // namespace takeback::repertoire
