#include "sources/json_splitter.hpp"

#include <istream>
#include <string_view>

#include "base/strings.hpp"

namespace takeback::sources {
namespace {

using Traits = std::streambuf::traits_type;

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// Follows the quotes and escapes of JSON text.
class StringTracker {
public:
  /// Whether `c` is part of a string, quotes included. No string runs past the end of its line.
  bool holds(char c) {
    const bool was_inside = inside_;
    if (is_line_end(c)) {
      inside_ = false;
    } else if (c == '"' && !escaped_) {
      inside_ = !inside_;
    }
    escaped_ = inside_ && c == '\\' && !escaped_;
    return inside_ || was_inside;
  }

private:
  bool inside_ = false;
  bool escaped_ = false;
};

bool ends_with_games_key(std::string_view text) {
  text = base::trim(text);
  return text.ends_with(':') && base::trim(text.substr(0, text.size() - 1)).ends_with(R"("games")");
}

}  // namespace

JsonSplitter::JsonSplitter(std::istream& input) : input_(input.rdbuf()) {}

std::optional<JsonSplitter::Piece> JsonSplitter::next() {
  while (skip_to_object()) {
    if (auto piece = read_object()) {
      if (piece->defect == Defect::unfinished && input_->sgetc() == Traits::eof()) {
        open_lists_ = 0;  // One report of the cut is enough.
      }
      return piece;
    }
  }
  if (open_lists_ > 0) {
    open_lists_ = 0;
    return Piece{.line = line_, .defect = Defect::unfinished};
  }
  return std::nullopt;
}

std::optional<char> JsonSplitter::take() {
  const auto next = input_->sbumpc();
  if (next == Traits::eof()) {
    return std::nullopt;
  }
  if (next == '\n' || (next == '\r' && input_->sgetc() != '\n')) {
    ++line_;
  }
  return Traits::to_char_type(next);
}

bool JsonSplitter::skip_to_object() {
  StringTracker string;
  while (const auto c = take()) {
    if (string.holds(*c)) {
      continue;
    }
    if (*c == '{') {
      return true;
    }
    if (*c == '[') {
      ++open_lists_;
    } else if (*c == ']' && open_lists_ > 0) {
      --open_lists_;
    }
  }
  return false;
}

std::optional<JsonSplitter::Piece> JsonSplitter::read_object() {
  Piece piece{.text = "{", .line = line_};
  // Where objects stand one to a line, a line that begins with a brace ends the object before it, whole or not.
  const bool is_one_line = open_lists_ == 0 && input_->sgetc() == '"';
  StringTracker string;
  std::int64_t depth = 1;
  while (const auto c = take()) {
    if (is_one_line && is_line_end(*c) && input_->sgetc() == '{') {
      break;
    }
    if (!string.holds(*c)) {
      if (*c == '[' && depth == 1 && !piece.defect && ends_with_games_key(piece.text)) {
        ++open_lists_;
        return std::nullopt;
      }
      depth += static_cast<int>(*c == '{') - static_cast<int>(*c == '}');
    }
    if (piece.text.size() < max_game_json_bytes) {
      piece.text += *c;
    } else {
      piece.defect = Defect::too_large;
    }
    if (depth == 0) {
      return piece;
    }
  }
  piece.defect = piece.defect.value_or(Defect::unfinished);
  return piece;
}

}  // namespace takeback::sources
