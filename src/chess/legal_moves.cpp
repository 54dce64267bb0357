// Generates legal moves directly, from the checks and pins on the board, without trying any.
#include "chess/position.hpp"

namespace takeback::chess {
namespace {

constexpr Bitboard promotion_squares = Bitboard::home_rank(Color::white) | Bitboard::home_rank(Color::black);

struct MoveCollector {
  void add(Move move) { moves.push_back(move); }

  void add(Square from, Bitboard targets) {
    for (const Square to : targets) {
      add(Move::normal(from, to));
    }
  }

  /// Each target is reached from the square whose index is `stride` lower.
  void add_pawn_moves(Bitboard targets, int stride) {
    for (const Square to : targets & ~promotion_squares) {
      add(Move::normal(Square(to.index() - stride), to));
    }
    for (const Square to : targets& promotion_squares) {
      for (const Role role : promotion_roles) {
        add(Move::promoting(Square(to.index() - stride), to, role));
      }
    }
  }

  MoveList& moves;
};

struct MoveCounter {
  void add(Move /*move*/) { ++count; }
  void add(Square /*from*/, Bitboard targets) { count += targets.count(); }
  void add_pawn_moves(Bitboard targets, int /*stride*/) {
    count += (targets & ~promotion_squares).count() +
             ((targets & promotion_squares).count() * static_cast<int>(promotion_roles.size()));
  }

  int count = 0;
};

template <class Sink>
class MoveGenerator {
public:
  MoveGenerator(const Position& position, Sink& sink)
      : position_(position),
        board_(position.board()),
        sink_(sink),
        us_(position.turn()),
        them_(opposite(us_)),
        king_(position.king(us_)),
        occupied_(board_.occupied()),
        pinned_(position.pinned(us_)) {}

  void generate(Bitboard from, Bitboard to) {
    const Bitboard checkers = position_.checkers();
    const Bitboard movers = from & board_.men(us_);
    Bitboard targets = to & ~board_.men(us_);
    if (movers.contains(king_)) {
      king_steps(targets);
      if (checkers.empty()) {
        castlings(to);
      }
    }
    if (checkers.more_than_one()) {
      return;
    }
    if (checkers.any()) {
      targets &= checkers | between(king_, checkers.first());
    }
    piece_moves(movers, targets);

    const Bitboard pawns = movers & board_.men(Role::pawn);
    pawn_moves(pawns & ~pinned_, targets);
    for (const Square pawn : pawns& pinned_) {
      pawn_moves(Bitboard(pawn), targets & line_through(king_, pawn));
    }
    if (const auto skipped = position_.en_passant(); skipped && to.contains(*skipped)) {
      en_passant_captures(pawns, *skipped);
    }
  }

private:
  [[nodiscard]] bool is_attacked(Square square, Bitboard blockers) const {
    return board_.attackers(square, them_, blockers).any();
  }

  [[nodiscard]] Bitboard free_to_reach(Square from) const {
    return pinned_.contains(from) ? line_through(king_, from) : Bitboard::all();
  }

  void king_steps(Bitboard targets) {
    for (const Square to : king_attacks(king_) & targets) {
      if (!is_attacked(to, occupied_.without(king_))) {
        sink_.add(Move::normal(king_, to));
      }
    }
  }

  void castlings(Bitboard to) {
    for (const Square rook : position_.setup().castling_rooks & board_.men(us_) & to) {
      const Move move = Move::castling(king_, rook);
      if (can_castle(move)) {
        sink_.add(move);
      }
    }
  }

  [[nodiscard]] bool can_castle(Move move) const {
    // The rook is lifted too: in Chess960 it may be what shields the king's destination.
    const Bitboard others = occupied_.without(king_).without(move.to());
    const Bitboard king_path = between(king_, move.destination()).with(move.destination());
    const Bitboard rook_path = between(move.to(), move.rook_destination()).with(move.rook_destination());
    if (((king_path | rook_path) & others).any()) {
      return false;
    }
    Bitboard attackers;
    for (const Square square : king_path) {
      attackers |= board_.attackers(square, them_, others);
    }
    return attackers.empty();
  }

  void piece_moves(Bitboard movers, Bitboard targets) {
    for (const Square from : movers& board_.men(Role::knight) & ~pinned_) {
      sink_.add(from, knight_attacks(from) & targets);
    }
    for (const Square from : movers& board_.diagonal_sliders()) {
      sink_.add(from, bishop_attacks(from, occupied_) & targets & free_to_reach(from));
    }
    for (const Square from : movers& board_.straight_sliders()) {
      sink_.add(from, rook_attacks(from, occupied_) & targets & free_to_reach(from));
    }
  }

  void pawn_moves(Bitboard pawns, Bitboard targets) {
    const int stride = us_ == Color::white ? board_size : -board_size;
    const Bitboard ahead = pawns.ahead(us_);
    const Bitboard single_steps = ahead & ~occupied_;
    const Bitboard double_steps = (single_steps & Bitboard::rank(relative_rank(us_, 2))).ahead(us_) & ~occupied_;
    const Bitboard victims = board_.men(them_) & targets;
    sink_.add_pawn_moves(single_steps & targets, stride);
    sink_.add_pawn_moves(double_steps & targets, 2 * stride);
    sink_.add_pawn_moves(ahead.toward_a_file() & victims, stride - 1);
    sink_.add_pawn_moves(ahead.toward_h_file() & victims, stride + 1);
  }

  // Two men leave their squares at once, so the pins do not tell the whole story.
  void en_passant_captures(Bitboard pawns, Square skipped) {
    const Square victim = skipped.ahead(them_);
    for (const Square from : pawns& pawn_attacks(them_, skipped)) {
      const Bitboard remaining = occupied_.without(from).without(victim).with(skipped);
      if (board_.attackers(king_, them_, remaining).without(victim).empty()) {
        sink_.add(Move::en_passant(from, skipped));
      }
    }
  }

  const Position& position_;
  const Board& board_;
  Sink& sink_;
  Color us_;
  Color them_;
  Square king_;
  Bitboard occupied_;
  Bitboard pinned_;
};

}  // namespace

MoveList Position::legal_moves(Bitboard from, Bitboard to) const {
  MoveList moves;
  MoveCollector collector{moves};
  MoveGenerator(*this, collector).generate(from, to);
  return moves;
}

int Position::count_legal_moves() const {
  MoveCounter counter;
  MoveGenerator(*this, counter).generate(Bitboard::all(), Bitboard::all());
  return counter.count;
}

}  // namespace takeback::chess
