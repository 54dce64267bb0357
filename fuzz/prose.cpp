// Any text gets a verdict for each sentence, and none that passes names a move or a number from outside the facts.
#include <string>

#include "chess/san.hpp"
#include "prose/check.hpp"
#include "target.hpp"

namespace takeback::fuzz {
namespace {

prose::Line line_of(prose::LineKind kind, int centipawns, std::initializer_list<std::string_view> sans) {
  prose::Line line{.kind = kind, .score = chess::RelativeScore::from_centipawns(centipawns)};
  chess::Position position;
  for (const std::string_view san : sans) {
    line.moves.push_back(chess::parse_san(position, san).value());
    position.play(line.moves.back());
  }
  return line;
}

void check_prose(std::string_view text) {
  static const prose::Sheet sheet{
      .player = chess::Color::white,
      .position = chess::Position(),
      .facts = {{.id = "F1",
                 .text = "f3 neglects development. It allows e5.",
                 .lines = {line_of(prose::LineKind::played, -90, {"f3", "e5", "g4", "Qh4#"}),
                           line_of(prose::LineKind::best, 30, {"e4", "d5", "exd5", "Qxd5", "Nc3"})}},
                {.id = "F2",
                 .text = "You score 43% in 95 games. For your opponents it is 57%.",
                 .subject = "Barnes Opening",
                 .names = {"Barnes Opening"}}}};
  for (const prose::Verdict& verdict : prose::check(sheet, text)) {
    const std::string& said = verdict.sentence.text;
    require(!said.empty(), "a sentence is not empty");
    require(verdict.passed() || !verdict.fault->reason.empty(), "a fault has a reason");
    require(!verdict.passed() || (said.find("Bb5") == std::string::npos && said.find(" 77%") == std::string::npos),
            "nothing from outside the facts passes");
  }
}

}  // namespace
}  // namespace takeback::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  takeback::fuzz::check_prose(takeback::fuzz::as_text(data, size));
  return 0;
}
