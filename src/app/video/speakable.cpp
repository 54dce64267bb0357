#include "app/video/speakable.hpp"

#include <optional>
#include <vector>

#include "base/strings.hpp"
#include "chess/piece.hpp"
#include "chess/square.hpp"

namespace takeback::app {
namespace {

/// Reads the notation at the start of a text, with the piece letters of a language.
class MoveReader {
public:
  MoveReader(std::string_view text, const text::Catalogue& catalogue) : rest_(text), catalogue_(&catalogue) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// None unless a whole word is a move or a square.
  std::optional<std::string> words() {
    std::optional<std::string> move;
    if (take("O-O")) {
      move = catalogue_->format({take("-O") ? "speech.castles_long" : "speech.castles_short"});
    } else {
      move = ordinary_move();
    }
    if (move && take("+")) {
      move = catalogue_->format({"speech.check", {{"move", *move}}});
    } else if (move && take("#")) {
      move = catalogue_->format({"speech.mate", {{"move", *move}}});
    }
    return rest_.empty() || !is_in_word(rest_.front()) ? move : std::nullopt;
  }

  static bool is_in_word(char c) { return base::is_digit(c) || base::is_lower(base::to_lower(c)); }

private:
  bool take(std::string_view start) {
    const bool fits = rest_.starts_with(start);
    rest_.remove_prefix(fits ? start.size() : 0);
    return fits;
  }

  /// The king first, since in Russian its letters begin with the knight's.
  std::optional<std::string> piece() {
    using enum chess::Role;
    for (const chess::Role role : {king, queen, rook, bishop, knight}) {
      if (take(catalogue_->localise_san(std::string{letter_of(role)}))) {
        return catalogue_->format({"speech.piece", {{"piece", base::name_of(role)}}});
      }
    }
    return std::nullopt;
  }

  /// A file, a rank or both.
  [[nodiscard]] std::string place(std::string_view name) const {
    const auto file = chess::parse_file(name.front());
    if (!file) {
      return std::string(name);
    }
    const std::string files = catalogue_->format({"speech.files"});
    const std::string letter(base::words(files).at(static_cast<std::size_t>(*file)));
    return name.size() == 1 ? letter
                            : catalogue_->format({"speech.square", {{"file", letter}, {"rank", name.substr(1)}}});
  }

  std::optional<std::string> ordinary_move() {
    std::optional<std::string> man = piece();
    const std::string_view path = rest_.substr(0, rest_.find_first_not_of("abcdefgh12345678x"));
    if (path.size() < 2 || !chess::Square::parse(path.substr(path.size() - 2))) {
      return std::nullopt;
    }
    rest_.remove_prefix(path.size());
    const std::string square = place(path.substr(path.size() - 2));
    std::string_view origin = path.substr(0, path.size() - 2);
    const bool takes = origin.ends_with('x');
    origin.remove_suffix(takes ? 1 : 0);
    if (origin.size() > 2 || (!man && origin.size() != (takes ? 1U : 0U))) {
      return std::nullopt;
    }
    if (!origin.empty()) {
      const std::string name = man.value_or(catalogue_->format({"speech.piece", {{"piece", "pawn"}}}));
      man = catalogue_->format({"speech.piece_from", {{"man", name}, {"origin", place(origin)}}});
    }
    const std::string move =
        man ? catalogue_->format({takes ? "speech.takes" : "speech.goes", {{"man", *man}, {"square", square}}})
            : square;
    const auto promotion = take("=") ? piece() : std::nullopt;
    return promotion ? catalogue_->format({"speech.promotes", {{"move", move}, {"man", *promotion}}}) : move;
  }

  std::string_view rest_;
  const text::Catalogue* catalogue_;
};

}  // namespace

std::string speakable(std::string_view sentence, const text::Catalogue& catalogue) {
  std::string spoken;
  bool is_word_start = true;
  while (!sentence.empty()) {
    MoveReader reader(sentence, catalogue);
    if (const auto words = is_word_start ? reader.words() : std::nullopt) {
      spoken += *words;
      sentence = reader.rest();
    } else {
      is_word_start = !MoveReader::is_in_word(sentence.front());
      spoken += sentence.front();
      sentence.remove_prefix(1);
    }
  }
  return spoken;
}

}  // namespace takeback::app
