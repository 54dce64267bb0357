#pragma once

// Every threshold of the schemes, from the mover's side. Losses and gaps are in points of winning chances.
namespace takeback::review {

namespace standard {

/// The most that a move with each label may lose.
inline constexpr double best_loss = 0.5;
inline constexpr double excellent_loss = 2.5;
inline constexpr double good_loss = 5;
inline constexpr double inaccuracy_loss = 10;
inline constexpr double mistake_loss = 20;
inline constexpr double book_loss = 10;

/// A missed win falls from winning chances to somewhere between the other two.
inline constexpr double winning_chances = 70;
inline constexpr double missed_win_ceiling = 50;
inline constexpr double missed_win_floor = 30;

/// How much worse than a great move every other move is.
inline constexpr double great_gap = 10;

/// A brilliant move gives up this many pawns' worth, keeps these chances, and is played with less than this lead.
inline constexpr int brilliant_sacrifice = 2;
inline constexpr double brilliant_chances = 35;
inline constexpr int brilliant_lead_limit = 5;
/// A sacrifice that is soon won back is a trade, unless it leaves these chances.
inline constexpr double brilliant_regained_chances = 65;

/// Letting go of a mate in at most this many moves is a missed mate.
inline constexpr int short_mate = 5;

/// A lost defence is inaccurate if it brings mate at least this many moves closer, and to within so many.
inline constexpr int hastened_mate_by = 5;
inline constexpr int hastened_mate_within = 3;

}  // namespace standard

/// Beyond these evaluations a mate changes little, so allowing or losing one is only a mistake, or an inaccuracy.
inline constexpr int lopsided_centipawns = 700;
inline constexpr int overwhelming_centipawns = 999;

namespace wpl {

inline constexpr double best_loss = 2;
inline constexpr double good_loss = 5;
inline constexpr double inaccuracy_loss = 10;
inline constexpr double mistake_loss = 20;
inline constexpr double winning_chances = 70;
inline constexpr double missed_win_ceiling = 50;

}  // namespace wpl

namespace pawns {

/// The least fall that earns each label.
inline constexpr int mistake_centipawns = 100;
inline constexpr int blunder_centipawns = 200;

}  // namespace pawns

namespace lichess {

/// The least fall that earns each label.
inline constexpr double inaccuracy_loss = 5;
inline constexpr double mistake_loss = 10;
inline constexpr double blunder_loss = 15;

/// What the normal start is taken to be worth for White.
inline constexpr int start_centipawns = 15;
/// Accuracy clamps evaluations to this, and counts a mate as much.
inline constexpr int accuracy_centipawn_limit = 1000;

}  // namespace lichess

}  // namespace takeback::review
