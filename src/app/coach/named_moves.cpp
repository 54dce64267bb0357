#include "app/coach/named_moves.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace takeback::app {
namespace {

using chess::Move;
using chess::Position;
using chess::Role;
using Moves = std::vector<Move>;

constexpr std::size_t most_lines = 3;
constexpr std::size_t longest_sequence = 6;

bool is_among(const auto& items, const auto& item) { return std::ranges::count(items, item) > 0; }

Moves legal_moves_that(const Position& position, const auto& fit) {
  Moves moves;
  std::ranges::copy_if(position.legal_moves(), std::back_inserter(moves), fit);
  return moves;
}

/// Unlike a move of a game, it may be ambiguous, and leave a queening unsaid.
bool fits_notation(const Position& position, Move move, chess::San san) {
  if (!san.from.contains(move.from())) {
    return false;
  }
  if (!san.castling && !san.role && san.from.count() > 1) {
    san.role = Role::pawn;
  }
  san.from = chess::Bitboard(move.from());
  if (move.promotion() && !san.promotion) {
    san.promotion = Role::queen;
  }
  return find_move(position, san) == move;
}

bool does(const Position& position, Move move, Deed deed) {
  switch (deed) {
    case Deed::take: return position.is_capture(move);
    case Deed::push: return !position.is_capture(move);
    case Deed::promote: return move.promotion().has_value();
    case Deed::check: return position.after(move).is_check();
    case Deed::castle: break;
  }
  return move.is_castling();
}

/// Everything that was said must have a part in the move.
bool fits_words(const Position& position, Move move, const Description& words) {
  const Role mover = position.moved_role(move);
  const auto has_part = [&](Role role) {
    return role == mover || role == position.captured_role(move) || role == move.promotion() ||
           (role == Role::king && is_among(words.deeds, Deed::check));
  };
  const auto is_touched = [&](chess::Square square) { return square == move.from() || square == move.destination(); };
  const bool pushes_a_piece = is_among(words.deeds, Deed::push) && mover != Role::pawn;
  const bool says_where = is_among(words.squares, move.destination());
  return std::ranges::all_of(words.deeds, [&](Deed deed) { return does(position, move, deed); }) &&
         std::ranges::all_of(words.roles, has_part) && std::ranges::all_of(words.squares, is_touched) &&
         (says_where || (!words.deeds.empty() && !pushes_a_piece)) && words.mover.value_or(mover) == mover &&
         (!words.file || words.file == move.from().file() || words.file == move.to().file()) &&
         (move.promotion().value_or(Role::queen) == Role::queen || is_among(words.roles, *move.promotion()));
}

Moves moves_meant(const Position& position, const MoveMention& mention) {
  for (const chess::San& san : mention.notations) {
    if (Moves moves = legal_moves_that(position, [&](Move move) { return fits_notation(position, move, san); });
        !moves.empty()) {
      return moves;
    }
  }
  if (!mention.notations.empty()) {
    return {};
  }
  const Description& words = mention.words;
  Moves moves = legal_moves_that(position, [&](Move move) { return fits_words(position, move, words); });
  // "Take the pawn" is about taking one, sooner than about taking with one.
  const auto takes_what_is_named = [&](Move move) {
    return position.is_capture(move) && is_among(words.roles, *position.captured_role(move));
  };
  if (std::ranges::any_of(moves, takes_what_is_named)) {
    std::erase_if(moves, std::not_fn(takes_what_is_named));
  }
  return moves;
}

/// "My pawn on e5", "the d5 square" and "can I promote?" name no move, so nothing is wrong if none fits.
bool is_plainly_a_move(const Position& position, const MoveMention& mention) {
  if (!mention.notations.empty()) {
    const chess::San& san = mention.notations.front();
    return san.role || san.castling || san.from != chess::Bitboard::all();
  }
  const Description& words = mention.words;
  const auto is_empty = [&](chess::Square square) { return !position.board().occupied().contains(square); };
  return is_among(words.deeds, Deed::castle) || is_among(words.deeds, Deed::take) ||
         (!words.roles.empty() && std::ranges::any_of(words.squares, is_empty));
}

class Resolver {
public:
  Resolver(const chess::History& history, Move best) : history_(&history), best_(best) {}

  void take(const MoveMention& mention) {
    if (mention.follows && !latest_.empty() && extend(latest_, mention)) {
      return;
    }
    if (mention.is_theirs && extend({latest_.empty() ? best_ : latest_.front()}, mention)) {
      return;
    }
    const Position& position = history_->current();
    const bool may_be_own = !mention.is_theirs || !mention.notations.empty();
    if (may_be_own && extend({}, mention)) {
      return;
    }
    if (latest_.empty() || mention.notations.empty() || !extend(latest_, mention)) {
      found_.has_illegal = found_.has_illegal || is_plainly_a_move(position, mention);
    }
  }

  NamedMoves finish() && {
    found_.has_more = found_.lines.size() > most_lines;
    found_.lines.resize(std::min(found_.lines.size(), most_lines));
    return std::move(found_);
  }

private:
  /// False if the mention is no move where `start` ends.
  bool extend(const Moves& start, const MoveMention& mention) {
    chess::History reached = *history_;
    for (const Move move : start) {
      reached.play(move);
    }
    const Moves moves = reached.ending() ? Moves() : moves_meant(reached.current(), mention);
    if (moves.empty() || start.size() == longest_sequence) {
      return !moves.empty();
    }
    // Of a sequence, only the first move and the whole are worth a remark.
    if (start.size() > 1) {
      std::erase(found_.lines, start);
    }
    Moves line = start;
    line.emplace_back();
    for (const Move move : moves) {
      line.back() = move;
      if (!is_among(found_.lines, line)) {
        found_.lines.push_back(line);
      }
    }
    latest_ = std::move(line);
    return true;
  }

  const chess::History* history_;
  Move best_;
  Moves latest_;
  NamedMoves found_;
};

}  // namespace

NamedMoves named_moves(std::span<const MoveMention> mentions, const chess::History& history, Move best) {
  Resolver resolver(history, best);
  for (const MoveMention& mention : mentions) {
    resolver.take(mention);
  }
  return std::move(resolver).finish();
}

}  // namespace takeback::app
