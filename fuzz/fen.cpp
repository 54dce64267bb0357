// Any text is refused, or is a position that can be written, read again and played from.
#include "chess/fen.hpp"

#include "chess/san.hpp"
#include "chess/uci.hpp"
#include "target.hpp"

namespace takeback::fuzz {
namespace {

void check_position(const chess::Position& position) {
  require(chess::parse_fen(chess::to_fen(position), position.variant()) == position, "a position survives FEN");
  const chess::MoveList moves = position.legal_moves();
  require(std::ssize(moves) == position.count_legal_moves(), "counting moves agrees with listing them");
  for (const chess::Move move : moves) {
    require(chess::parse_san(position, chess::to_san(position, move)) == move, "a move survives SAN");
    require(chess::parse_uci(position, chess::to_uci(move, position.variant())) == move, "a move survives UCI");
    require(!chess::find_defect(position.after(move).setup()), "a legal move leads to a legal position");
  }
}

void check_fen(std::string_view text) {
  for (const auto variant : base::all_values<chess::Variant>()) {
    if (const auto position = chess::parse_fen(text, variant)) {
      check_position(*position);
    }
  }
}

}  // namespace
}  // namespace takeback::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  takeback::fuzz::check_fen(takeback::fuzz::as_text(data, size));
  return 0;
}
