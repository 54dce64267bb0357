#include "pgn/moves.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "chess/san.hpp"
#include "pgn/comment.hpp"

namespace takeback::pgn {
namespace {

using chess::MoveError;
using game::SkipReason;
using FoundMove = tl::expected<chess::Move, MoveError>;

/// The letters of pawn, knight, bishop, rook, queen and king. Only English ever writes the first.
constexpr auto alphabets = base::names("PNBRQK",  // English
                                       " SLTDK",  // German and the Nordic languages
                                       " PLTDK",  // Dutch
                                       " CFTDR",  // French
                                       " CATDR",  // Spanish, Italian
                                       " CBTDR",  // Portuguese
                                       " SGWHK"   // Polish
);
constexpr std::string_view english = alphabets.front();

/// "NF3" or "E4", as opposed to "Nf3".
bool is_in_capitals(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return base::is_lower(c) && c != 'x'; }) && !text.starts_with("O-");
}

/// How a game writes its pieces.
struct Spelling {
  explicit Spelling(std::span<const WrittenMove> moves) {
    for (const WrittenMove& move : moves) {
      const char first = move.text.front();
      if (base::is_lower(first)) {
        caseless = caseless || first == 'n' || first == 'r' || first == 'q' || first == 'k';
      } else if (is_in_capitals(move.text)) {
        caseless = true;
      } else if (first != 'O') {
        capital_pieces = true;
        note_letter(first);
      }
      if (const char last = move.text.back(); base::is_upper(last) && last != 'O') {
        note_letter(last);
      }
    }
  }

  void note_letter(char letter) { foreign = foreign || letter == 'P' || !chess::role_from_letter(letter); }

  bool foreign = false;   ///< Some letter is not one of KQRBN.
  bool caseless = false;  ///< Case does not tell the bishop from the b-pawn.
  bool capital_pieces = false;
};

FoundMove find_short_capture(const chess::Position& position, std::string_view text) {
  const auto from = chess::parse_file(text.front());
  const auto to = chess::parse_file(text.back());
  if (!from || !to) {
    return tl::unexpected(MoveError::malformed);
  }
  return chess::find_move(position, {.role = chess::Role::pawn,
                                     .from = chess::Bitboard::file(*from),
                                     .to = chess::Bitboard::file(*to),
                                     .capture = true});
}

FoundMove find_english(const chess::Position& position, std::string_view text) {
  const FoundMove move = chess::parse_san(position, text);
  if (move || text.size() < 2) {
    return move;
  }
  if (std::ranges::none_of(text, base::is_digit) && !text.starts_with('O')) {
    return find_short_capture(position, text);
  }
  const char before_last = text[text.size() - 2];
  const bool novelty = text.ends_with('N') && before_last >= '2' && before_last <= '7';
  return novelty ? chess::parse_san(position, text.substr(0, text.size() - 1)) : move;
}

FoundMove find_caseless(const chess::Position& position, std::string_view text) {
  std::string spelled = base::to_lower(text);
  const FoundMove as_pawn = find_english(position, spelled);
  spelled.front() = base::to_upper(spelled.front());
  const FoundMove as_piece = find_english(position, spelled);
  if (as_pawn && as_piece && as_pawn != as_piece) {
    return tl::unexpected(MoveError::ambiguous);
  }
  return as_pawn || as_piece == tl::unexpected(MoveError::malformed) ? as_pawn : as_piece;
}

FoundMove find_translated(const chess::Position& position, std::string text, std::string_view alphabet) {
  for (char& c : text) {
    if (base::is_upper(c) && c != 'O' && c != 'X') {
      const std::size_t role = alphabet.find(c);
      if (role == std::string_view::npos) {
        return tl::unexpected(MoveError::malformed);
      }
      c = english[role];
    }
  }
  return find_english(position, text);
}

FoundMove find_written(const chess::Position& position, const std::string& text, const Spelling& spelling,
                       std::string_view alphabet) {
  if (alphabet.data() != english.data()) {
    return find_translated(position, text, alphabet);
  }
  if (spelling.caseless && (!spelling.capital_pieces || !text.starts_with('b')) &&
      (base::is_lower(text.front()) || is_in_capitals(text))) {
    return find_caseless(position, text);
  }
  const FoundMove move = find_english(position, text);
  return move == tl::unexpected(MoveError::illegal) && !spelling.capital_pieces ? find_caseless(position, text) : move;
}

/// The moves in one alphabet, as far as they are legal.
struct Attempt {
  std::vector<chess::Move> moves;
  chess::Position position;
  std::optional<MoveError> error;
};

Attempt attempt(const chess::Position& start, std::span<const WrittenMove> written, const Spelling& spelling,
                std::string_view alphabet) {
  Attempt result{.position = start};
  result.moves.reserve(written.size());
  for (const WrittenMove& next : written) {
    const FoundMove move = find_written(result.position, next.text, spelling, alphabet);
    if (!move) {
      result.error = move.error();
      break;
    }
    result.moves.push_back(*move);
    result.position.play(*move);
  }
  return result;
}

game::Skip refuse_move(SkipReason reason, std::string key, const chess::Position& position, const WrittenMove& move) {
  const char* const dots = position.turn() == chess::Color::white ? "." : "...";
  const std::string numbered = fmt::format("{}{} {}", position.move_number(), dots, move.text);
  return {reason, {std::move(key), {{"move", numbered}}}, move.line};
}

game::Skip refuse_attempt(const Attempt& failed, const WrittenMove& move) {
  if (failed.error == MoveError::ambiguous) {
    return refuse_move(SkipReason::ambiguous_move, "pgn.ambiguous_move", failed.position, move);
  }
  return refuse_move(SkipReason::illegal_move,
                     failed.error == MoveError::illegal ? "pgn.illegal_move" : "pgn.unreadable_move", failed.position,
                     move);
}

/// The attempt that gets furthest.
tl::expected<Attempt, game::Skip> best_attempt(const chess::Position& start, std::span<const WrittenMove> written) {
  const Spelling spelling(written);
  Attempt best = attempt(start, written, spelling, english);
  for (const std::string_view alphabet : std::span(alphabets).subspan(1, spelling.foreign ? alphabets.size() - 1 : 0)) {
    Attempt other = attempt(start, written, spelling, alphabet);
    if (!best.error && !other.error && other.moves != best.moves) {
      const auto ply =
          static_cast<std::size_t>(std::ranges::mismatch(best.moves, other.moves).in1 - best.moves.begin());
      const chess::History before(start, std::span(best.moves).first(ply));
      return tl::unexpected(
          refuse_move(SkipReason::ambiguous_move, "pgn.ambiguous_language", before.current(), written[ply]));
    }
    if (other.moves.size() > best.moves.size() ||
        (other.moves.size() == best.moves.size() && best.error == MoveError::malformed)) {
      best = std::move(other);
    }
  }
  return best;
}

void find_recommended_moves(chess::Position position, std::span<game::Ply> plies) {
  for (game::Ply& ply : plies) {
    if (const auto text = ply.eval ? recommended_move(ply.comment) : std::nullopt) {
      if (const FoundMove move = chess::parse_san(position, *text); move && *move != ply.move) {
        ply.better = *move;
      }
    }
    position.play(ply.move);
  }
}

}  // namespace

tl::expected<chess::Position, game::Skip> find_moves(const chess::Position& start, std::span<const WrittenMove> written,
                                                     std::span<game::Ply> plies) {
  const auto best = best_attempt(start, written);
  if (!best) {
    return tl::unexpected(best.error());
  }
  if (best->error) {
    return tl::unexpected(refuse_attempt(*best, written[best->moves.size()]));
  }
  for (std::size_t index = 0; index < plies.size(); ++index) {
    plies[index].move = best->moves[index];
  }
  if (std::ranges::any_of(plies, [](const game::Ply& ply) { return ply.eval && !ply.comment.empty(); })) {
    find_recommended_moves(start, plies);
  }
  return best->position;
}

}  // namespace takeback::pgn
