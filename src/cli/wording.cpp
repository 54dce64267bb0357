#include "cli/wording.hpp"

#include <ostream>

#include <fmt/core.h>

#include "chess/san.hpp"

namespace takeback::cli {
namespace {

Ink ink_of(review::Label label) {
  using enum review::Label;
  switch (label) {
    case book:
    case forced: return Ink::faint;
    case brilliant:
    case great: return Ink::blue;
    case best: return Ink::green;
    case excellent:
    case good: break;
    case inaccuracy:
    case mistake: return Ink::yellow;
    case missed_win:
    case blunder: return Ink::red;
  }
  return Ink::plain;
}

}  // namespace

std::string line_text(const Console& console, const chess::Position& start, std::span<const chess::Move> moves) {
  std::string text;
  chess::Position position = start;
  for (const chess::Move move : moves) {
    const bool is_first = text.empty();
    text += is_first ? "" : " ";
    if (position.turn() == chess::Color::white || is_first) {
      text += fmt::format("{}{} ", position.move_number(), position.turn() == chess::Color::white ? "." : "...");
    }
    text += console.catalogue().localise_san(chess::to_san(position, move));
    position.play(move);
  }
  return text;
}

std::string move_text(const Console& console, const chess::Position& position, chess::Move move) {
  return line_text(console, position, {&move, 1});
}

std::string score_text(std::optional<chess::Score> score) {
  constexpr double centipawns_per_pawn = 100;
  if (!score || score->is_checkmate()) {
    return "";
  }
  const chess::RelativeScore for_white = score->for_side(chess::Color::white);
  if (const auto centipawns = for_white.centipawns()) {
    return *centipawns == 0 ? "0.00" : fmt::format("{:+.2f}", *centipawns / centipawns_per_pawn);
  }
  return fmt::format("#{}", for_white.moves_to_mate().value_or(-for_white.moves_to_be_mated().value_or(0)));
}

std::string points_text(const Console& console, std::optional<double> points) {
  return points ? console.text({"cli.points", {{"points", *points}}}) : "";
}

std::string participant_text(const game::Participant& participant) {
  const std::string name = participant.name.empty() ? "?" : participant.name;
  return participant.rating ? fmt::format("{} ({})", name, *participant.rating) : name;
}

std::string date_text(const std::optional<game::Date>& date) {
  if (!date) {
    return "";
  }
  return date->iso_day().value_or(date->month ? fmt::format("{}-{:02}", date->year, *date->month)
                                              : std::to_string(date->year));
}

Cell label_cell(const Console& console, review::Label label) { return {console.word("label", label), ink_of(label)}; }

void print_commentary(const Console& console, const chess::Position& position, chess::Move move, review::Label label,
                      const explain::Commentary& commentary) {
  const Cell name = label_cell(console, label);
  console.out() << console.paint(move_text(console, position, move), Ink::bold) << "  "
                << console.paint(name.text, name.ink) << '\n';
  for (const auto& explanation : {commentary.why_bad, commentary.why_best}) {
    if (explanation) {
      console.out() << "  " << console.catalogue().paragraph(explanation->sentences) << '\n';
    }
  }
}

}  // namespace takeback::cli
