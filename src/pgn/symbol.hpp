#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/utf8.hpp"

// Word processors, books and other alphabets have their own characters for what PGN writes in ASCII.
namespace takeback::pgn {

/// The next character, as its plain counterpart if it has one: a figurine or a Russian piece is the English letter,
/// any dash a hyphen, any curly quote a straight one.
struct Symbol {
  char32_t value = 0;
  std::size_t bytes = 0;  ///< 0 at the end of the text.
};

Symbol first_wide_symbol(std::string_view text);

inline Symbol first_symbol(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  return base::is_ascii(text.front()) ? Symbol{static_cast<char32_t>(text.front()), 1} : first_wide_symbol(text);
}

/// For text that is notation throughout, such as a FEN: each character as its plain counterpart, or else as "?".
std::string plain_notation(std::string_view text);

/// How many bytes at the start of the text spell the first pattern that fits, or 0.
std::size_t match(std::string_view text, std::initializer_list<std::u32string_view> patterns);

constexpr bool is_between(char32_t symbol, char32_t first, char32_t last) { return symbol >= first && symbol <= last; }

/// Of any alphabet, roughly: it only has to keep prose apart from the signs of annotators.
constexpr bool is_letter(char32_t symbol) {
  return is_between(symbol, 'a', 'z') || is_between(symbol, 'A', 'Z') ||
         (is_between(symbol, U'À', U'\u1FFF') && symbol != U'Δ' && symbol != U'÷') ||
         is_between(symbol, U'\u3040', U'\uD7FF');
}

}  // namespace takeback::pgn
