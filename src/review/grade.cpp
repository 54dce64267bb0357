#include "review/grade.hpp"

#include <optional>

#include "review/thresholds.hpp"
#include "review/win_chances.hpp"

namespace takeback::review {
namespace {

using chess::RelativeScore;

bool is_above(RelativeScore score, int centipawns) { return score > RelativeScore::from_centipawns(centipawns); }

/// For a move that turns an evaluation into a mate or the reverse. `lead` is the evaluation, for the side that mates.
Label grade_by_lead(RelativeScore lead) {
  if (is_above(lead, overwhelming_centipawns)) {
    return Label::inaccuracy;
  }
  return is_above(lead, lopsided_centipawns) ? Label::mistake : Label::blunder;
}

bool allows_mate(MoveScores scores) { return scores.played.is_mated() && !scores.best.is_mated(); }

Label grade_lost_defence(int longest, int played) {
  if (played >= longest) {
    return Label::best;
  }
  const bool hastened = longest - played >= standard::hastened_mate_by && played <= standard::hastened_mate_within;
  return hastened ? Label::inaccuracy : Label::good;
}

std::optional<Label> mate_table(MoveScores scores) {
  if (allows_mate(scores)) {
    return grade_by_lead(-scores.best);
  }
  if (misses_mate(scores)) {
    return Label::blunder;
  }
  if (loses_mate(scores) && win_chances(scores.played) >= standard::winning_chances) {
    return is_above(scores.played, overwhelming_centipawns) ? Label::inaccuracy : Label::mistake;
  }
  const auto longest = scores.best.moves_to_be_mated();
  const auto played = scores.played.moves_to_be_mated();
  if (longest && played) {
    return grade_lost_defence(*longest, *played);
  }
  return std::nullopt;
}

Label grade_standard(MoveScores scores) { return mate_table(scores).value_or(grade_by_loss(scores)); }

Label grade_wpl(MoveScores scores) {
  if (win_chances(scores.best) >= wpl::winning_chances && win_chances(scores.played) <= wpl::missed_win_ceiling) {
    return Label::missed_win;
  }
  const double lost = loss(scores.best, scores.played);
  if (lost <= wpl::good_loss) {
    return lost <= wpl::best_loss ? Label::best : Label::good;
  }
  if (lost <= wpl::mistake_loss) {
    return lost <= wpl::inaccuracy_loss ? Label::inaccuracy : Label::mistake;
  }
  return Label::blunder;
}

Label grade_pawns(MoveScores scores) {
  const int fall = centipawn_loss(scores.best, scores.played);
  if (fall >= pawns::blunder_centipawns) {
    return Label::blunder;
  }
  return fall >= pawns::mistake_centipawns ? Label::mistake : Label::good;
}

Label grade_lichess(MoveScores scores) {
  if (allows_mate(scores)) {
    return grade_by_lead(-scores.best);
  }
  if (loses_mate(scores)) {
    return grade_by_lead(scores.played);
  }
  const auto before = scores.best.centipawns();
  const auto after = scores.played.centipawns();
  const double fall = before && after ? win_chances_at(*before) - win_chances_at(*after) : 0;
  if (fall >= lichess::mistake_loss) {
    return fall >= lichess::blunder_loss ? Label::blunder : Label::mistake;
  }
  return fall >= lichess::inaccuracy_loss ? Label::inaccuracy : Label::good;
}

}  // namespace

Label grade(MoveScores scores, Scheme scheme) {
  switch (scheme) {
    case Scheme::wpl: return grade_wpl(scores);
    case Scheme::pawns: return grade_pawns(scores);
    case Scheme::lichess: return grade_lichess(scores);
    case Scheme::standard: break;
  }
  return grade_standard(scores);
}

Label grade_by_loss(MoveScores scores) {
  const double lost = loss(scores.best, scores.played);
  if (lost <= standard::best_loss) {
    const bool mates_slower = scores.best.is_mating() && scores.played < scores.best;
    return mates_slower ? Label::excellent : Label::best;
  }
  if (lost <= standard::good_loss) {
    return lost <= standard::excellent_loss ? Label::excellent : Label::good;
  }
  if (lost <= standard::mistake_loss) {
    return lost <= standard::inaccuracy_loss ? Label::inaccuracy : Label::mistake;
  }
  const double after = win_chances(scores.played);
  const bool missed_win = win_chances(scores.best) >= standard::winning_chances &&
                          after >= standard::missed_win_floor && after <= standard::missed_win_ceiling;
  return missed_win ? Label::missed_win : Label::blunder;
}

bool loses_mate(MoveScores scores) { return scores.best.is_mating() && !scores.played.is_mating(); }

bool misses_mate(MoveScores scores) {
  return loses_mate(scores) && scores.best >= RelativeScore::mating_in(standard::short_mate);
}

}  // namespace takeback::review
