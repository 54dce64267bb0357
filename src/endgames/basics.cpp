#include "endgames/basics.hpp"

#include <algorithm>
#include <array>

#include "chess/fen.hpp"

namespace takeback::endgames {
namespace {

constexpr std::array basic_positions{
    Basic{"square_run", Goal::win, "8/8/8/5k2/P7/8/8/7K w"},
    Basic{"square_catch", Goal::draw, "8/8/8/8/1P4k1/8/8/7K b"},
    Basic{"square_double_step", Goal::win, "8/p5K1/8/8/8/8/8/7k b"},
    Basic{"key_squares", Goal::win, "8/8/4k3/8/8/4K3/4P3/8 w"},
    Basic{"taking_opposition", Goal::win, "8/4k3/8/8/3KP3/8/8/8 w"},
    Basic{"holding_opposition", Goal::draw, "4k3/8/8/4K3/4P3/8/8/8 b"},
    Basic{"straight_back", Goal::draw, "8/8/8/8/3k4/3p4/3K4/8 w"},
    Basic{"spare_tempo", Goal::win, "8/8/3p4/8/3k4/8/3K4/8 b"},
    Basic{"sixth_rank", Goal::win, "4k3/8/4K3/4P3/8/8/8/8 w"},
    Basic{"rook_pawn_corner", Goal::draw, "8/3k4/8/1K6/P7/8/8/8 b"},
    Basic{"rook_pawn_lock", Goal::draw, "8/K2k4/8/P7/8/8/8/8 b"},
    Basic{"knight_pawn", Goal::win, "7k/5K2/8/6P1/8/8/8/8 w"},
    Basic{"far_key_square", Goal::win, "5k2/8/8/8/8/2P5/8/3K4 w"},
    Basic{"underpromotion", Goal::win, "8/k1P5/2K5/8/8/8/8/8 w"},
    Basic{"split_pawns", Goal::win, "8/8/5k2/5P1P/8/8/8/K7 w"},
    Basic{"lost_pawn", Goal::draw, "8/8/3K1k2/4p3/4P3/8/8/8 b"},
    Basic{"trebuchet", Goal::win, "8/8/8/2K1p3/4P1k1/8/8/8 w"},
    Basic{"protected_passer", Goal::win, "8/8/4k3/1pP5/1P6/8/8/4K3 w"},
    Basic{"outside_passer", Goal::win, "8/8/2k3p1/P1p2p1p/2K2P1P/6P1/8/8 w"},
    Basic{"breakthrough", Goal::win, "8/ppp5/6k1/PPP5/8/8/8/7K w"},
    Basic{"shouldering", Goal::win, "8/p4K2/P7/8/8/8/1k6/8 w"},
    Basic{"reti", Goal::draw, "7K/8/k1P5/7p/8/8/8/8 w"},
    Basic{"distant_opposition", Goal::draw, "8/8/8/4p1p1/8/5P2/6K1/3k4 w"},
    Basic{"triangulation", Goal::win, "2k5/8/p1P5/P2K4/8/8/8/8 w"},
    Basic{"knight_circuit", Goal::draw, "8/1P1n4/3K4/8/8/8/8/7k b"},
    Basic{"knight_rook_pawn", Goal::draw, "8/nK6/P7/8/8/8/8/7k b"},
    Basic{"knight_guards_pawn", Goal::win, "8/8/8/Pk6/8/8/3N4/7K w"},
    Basic{"knight_deflection", Goal::win, "K7/1P1n4/8/8/2N5/8/8/7k w"},
    Basic{"stamma", Goal::win, "8/8/8/8/8/p2N4/k1K5/8 w"},
    Basic{"two_knights", Goal::draw, "6k1/8/5NK1/4N3/8/8/8/8 b"},
    Basic{"wrong_bishop", Goal::draw, "8/4k3/8/6KP/8/3B4/8/8 b"},
    Basic{"right_bishop", Goal::win, "6k1/8/6KP/8/8/8/3B4/8 w"},
    Basic{"keep_out_of_corner", Goal::win, "5k2/8/7P/8/8/3B4/8/6K1 w"},
    Basic{"bishop_stops_pawn", Goal::draw, "7K/8/8/8/8/pk6/8/7B w"},
    Basic{"king_in_front", Goal::draw, "3k4/8/3PK3/5B2/b7/8/8/8 b"},
    Basic{"mate_two_bishops", Goal::win, "8/8/8/4k3/8/8/8/2B1KB2 w"},
    Basic{"centurini", Goal::win, "2KB4/1P6/2k5/8/8/8/7b/8 w"},
    Basic{"opposite_connected", Goal::draw, "2b5/4k3/8/4PP2/5K2/2B5/8/8 b"},
    Basic{"opposite_one_diagonal", Goal::draw, "8/2b5/5k2/2PK4/6B1/5P2/8/8 b"},
    Basic{"opposite_split", Goal::win, "8/2k1b3/2P5/3K1P1B/8/8/8/8 w"},
    Basic{"knight_blockade", Goal::draw, "8/3k4/3P4/3KB3/8/8/5n2/8 b"},
    Basic{"bishop_holds_knight", Goal::draw, "8/8/2KP4/2N3k1/8/7b/8/8 b"},
    Basic{"knight_on_rim", Goal::win, "8/8/k7/7n/8/4PK2/1B6/8 w"},
    Basic{"bishop_knight_corner", Goal::win, "6k1/8/5K2/2B5/4N3/8/8/8 w"},
    Basic{"bishop_knight_edge", Goal::win, "7k/8/5K2/4N3/8/3B4/8/8 w"},
    Basic{"mate_bishop_knight", Goal::win, "8/8/8/4k3/8/8/8/4KBN1 w"},
    Basic{"mate_two_rooks", Goal::win, "8/8/8/4k3/8/8/8/R2K3R w"},
    Basic{"rook_waiting_move", Goal::win, "8/8/8/8/8/4k3/7r/3K4 b"},
    Basic{"mate_rook", Goal::win, "8/8/8/4k3/8/8/8/R3K3 w"},
    Basic{"lucena", Goal::win, "1K1k4/1P6/8/8/8/8/r7/2R5 w"},
    Basic{"philidor", Goal::draw, "4k3/7R/8/3KP3/8/8/8/r7 b"},
    Basic{"back_rank_defence", Goal::draw, "1k4r1/7R/KP6/8/8/8/8/8 b"},
    Basic{"long_side", Goal::draw, "3R4/4K1k1/4P3/8/8/8/8/r7 b"},
    Basic{"frontal_defence", Goal::draw, "3r4/8/5k2/8/3P4/3K4/8/4R3 b"},
    Basic{"king_cut_off", Goal::win, "3r4/8/6k1/3P4/3K4/8/8/5R2 w"},
    Basic{"seventh_rank_skewer", Goal::win, "R7/P4k2/8/8/8/8/6K1/r7 w"},
    Basic{"two_safe_squares", Goal::draw, "R7/P5k1/8/8/8/8/5K2/r7 b"},
    Basic{"vancura", Goal::draw, "R7/6k1/P4r2/1K6/8/8/8/8 b"},
    Basic{"rook_behind_passer", Goal::win, "8/r4pk1/P5p1/7p/7P/6P1/5PK1/R7 w"},
    Basic{"fifth_rank_cut", Goal::win, "7K/6R1/1k6/p7/8/8/8/8 w"},
    Basic{"king_returns", Goal::win, "7R/8/5K2/8/2kp4/8/8/8 w"},
    Basic{"knight_promotion", Goal::draw, "8/8/8/8/8/2K5/1p5R/2k5 b"},
    Basic{"saavedra", Goal::win, "8/8/1KP5/3r4/8/8/8/k7 w"},
    Basic{"safe_corner", Goal::draw, "6k1/1R6/5K2/8/8/8/4b3/8 b"},
    Basic{"dangerous_corner", Goal::win, "6k1/5R2/6K1/8/8/8/8/6b1 w"},
    Basic{"knight_stays_close", Goal::draw, "8/8/8/3nk3/8/3K4/8/7R b"},
    Basic{"stranded_knight", Goal::win, "8/1k6/8/8/4K3/8/R7/6n1 w"},
    Basic{"trade_when_ahead", Goal::win, "8/3rkppp/8/8/8/4N3/5PPP/3R2K1 w"},
    Basic{"trade_into_fortress", Goal::draw, "6k1/3r4/8/7P/8/8/2B3K1/3R4 b"},
    Basic{"rook_against_rook_knight", Goal::draw, "4k3/R7/8/3NK3/8/8/8/1r6 b"},
    Basic{"cochrane", Goal::draw, "4k3/7R/8/4K3/4B3/8/8/4r3 b"},
    Basic{"mate_queen", Goal::win, "8/8/8/4k3/8/8/8/3QK3 w"},
    Basic{"queen_stalemate", Goal::win, "k7/3Q4/8/8/8/8/5K2/8 w"},
    Basic{"queen_centre_pawn", Goal::win, "K7/8/1Q6/8/8/8/3pk3/8 w"},
    Basic{"bishop_pawn_holds", Goal::draw, "K7/8/8/8/8/1Q6/2p5/1k6 b"},
    Basic{"rook_pawn_holds", Goal::draw, "7K/8/8/8/8/1Q6/p7/1k6 b"},
    Basic{"let_it_queen", Goal::win, "8/8/8/K7/8/8/pk6/4Q3 w"},
    Basic{"perpetual_check", Goal::draw, "6k1/6p1/8/7Q/8/8/pq6/7K w"},
    Basic{"trading_queens", Goal::win, "8/8/6k1/P3q3/8/8/5QK1/8 w"},
    Basic{"mate_queen_rook", Goal::win, "3qk2r/8/8/8/4K3/8/8/8 b"},
    Basic{"queen_against_knight", Goal::win, "8/8/8/3nk3/8/8/8/1Q2K3 w"},
    Basic{"queen_against_rook", Goal::win, "1k6/1r6/2K5/Q7/8/8/8/8 w"},
    Basic{"desperado_rook", Goal::draw, "5k2/5r2/4Q3/6K1/8/8/8/8 b"},
    Basic{"rook_fortress", Goal::draw, "6k1/6p1/5r2/3Q2K1/8/8/8/8 b"},
};

}  // namespace

chess::Position Basic::position() const { return chess::parse_fen(fen).value(); }

std::span<const Basic> basics() { return basic_positions; }

const Basic* find_basic(std::string_view id) {
  const auto* const found = std::ranges::find(basic_positions, id, &Basic::id);
  return found == basic_positions.end() ? nullptr : found;
}

}  // namespace takeback::endgames
