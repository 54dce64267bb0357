// Whatever an engine prints gives legal lines or none, and any text that is taken for a UCI move is a legal one.
#include "engine/uci.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "chess/fen.hpp"
#include "chess/uci.hpp"
#include "target.hpp"

namespace takeback::fuzz {
namespace {

void check_result(const facts::SearchRequest& request, const facts::SearchResult& result) {
  require(std::ssize(result.lines) <= request.lines, "there are no more lines than were asked for");
  for (const facts::Line& line : result.lines) {
    chess::Position position = request.start;
    for (const chess::Move move : line.moves) {
      require(position.is_legal(move), "every line is legal");
      position.play(move);
    }
  }
}

void check_dialogue(const facts::SearchRequest& request, std::string_view text) {
  engine::GreetingReader greeting;
  engine::SearchReader search(request);
  for (const std::string_view line : base::split(text, '\n')) {
    greeting.read(line);
    search.read(line);
    const auto move = chess::parse_uci(request.start, line);
    require(!move || request.start.is_legal(*move), "a move that is read is legal");
  }
  require(base::is_utf8(greeting.name()), "the engine's name is UTF-8");
  check_result(request, search.result());
}

void check_uci(std::string_view text) {
  // Castling, en passant and promotion are all one move away.
  static const chess::Position lively = chess::parse_fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2").value();
  check_dialogue({.nodes = 1'000}, text);
  check_dialogue({.start = lively, .depth = 5, .lines = 3}, text);
  check_dialogue({.start = lively, .lines = 2, .only = {lively.legal_moves()[0]}}, text);
}

}  // namespace
}  // namespace takeback::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  takeback::fuzz::check_uci(takeback::fuzz::as_text(data, size));
  return 0;
}
