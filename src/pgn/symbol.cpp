#include "pgn/symbol.hpp"

#include <algorithm>
#include <array>

namespace takeback::pgn {
namespace {

struct Counterpart {
  std::u32string_view of;
  char32_t plain;
};

// ¢ £ ¦ ¥ ¤ are what the pieces of ChessBase's figurine fonts become in plain text. The letters are Cyrillic.
constexpr auto counterparts = std::to_array<Counterpart>({
    {U"♔♚¢", 'K'},
    {U"♕♛£Ф", 'Q'},
    {U"♖♜¦Л", 'R'},
    {U"♗♝¥С", 'B'},
    {U"♘♞¤К", 'N'},
    {U"♙♟", 'P'},
    {U"а", 'a'},
    {U"с", 'c'},
    {U"е", 'e'},
    {U"×х", 'x'},
    {U"О", 'O'},
    {U"‐‑‒–—―−", '-'},
    {U"…", '.'},
    {U"⁄", '/'},
    {U"†‡", '+'},
    {U"“”„«»", '"'},
    {U"\u0085\u2028\u2029", '\n'},
    {U"\u00A0\u2002\u2003\u2007\u2009\u200A\u200B\u200E\u200F\u202F\u2060\u3000\uFEFF", ' '},
});

std::size_t match_one(std::string_view text, std::u32string_view pattern) {
  std::size_t bytes = 0;
  for (const char32_t wanted : pattern) {
    const Symbol symbol = first_symbol(text.substr(bytes));
    if (symbol.value != wanted) {
      return 0;
    }
    bytes += symbol.bytes;
  }
  return bytes;
}

}  // namespace

Symbol first_wide_symbol(std::string_view text) {
  if (constexpr std::string_view russian_king = "Кр"; text.starts_with(russian_king)) {
    return {'K', russian_king.size()};
  }
  const auto valid = base::first_code_point(text);
  Symbol symbol = valid ? Symbol{valid->value, valid->bytes}
                        : Symbol{base::first_code_point(base::to_utf8(text.substr(0, 1))).value().value, 1};
  // Phones add a selector to a figurine to choose between its plain and its emoji look.
  for (const std::string_view selector : {"\uFE0E", "\uFE0F"}) {
    symbol.bytes += text.substr(symbol.bytes).starts_with(selector) ? selector.size() : 0;
  }
  if (is_between(symbol.value, U'！', U'～')) {  // The wide forms of ASCII, from East Asian keyboards.
    return {symbol.value - U'！' + '!', symbol.bytes};
  }
  for (const auto& [of, plain] : counterparts) {
    if (of.find(symbol.value) != std::u32string_view::npos) {
      return {plain, symbol.bytes};
    }
  }
  return symbol;
}

std::string plain_notation(std::string_view text) {
  if (std::ranges::all_of(text, base::is_ascii)) {
    return std::string(text);
  }
  std::string plain;
  for (Symbol symbol = first_symbol(text); symbol.bytes > 0; symbol = first_symbol(text)) {
    plain += symbol.value < 0x80 ? static_cast<char>(symbol.value) : '?';
    text.remove_prefix(symbol.bytes);
  }
  return plain;
}

std::size_t match(std::string_view text, std::initializer_list<std::u32string_view> patterns) {
  for (const std::u32string_view pattern : patterns) {
    if (const std::size_t bytes = match_one(text, pattern); bytes > 0) {
      return bytes;
    }
  }
  return 0;
}

}  // namespace takeback::pgn
