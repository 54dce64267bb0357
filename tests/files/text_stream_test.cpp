#include "files/text_stream.hpp"

#include <bit>
#include <iterator>

#include <gtest/gtest.h>

#include "files/content.hpp"

namespace takeback::files {
namespace {

template <class Unit>
std::string bytes_of(const std::basic_string<Unit>& text, std::endian order) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t byte = 0; byte < sizeof unit; ++byte) {
      bytes += static_cast<char>(unit >> (8 * (order == std::endian::little ? byte : sizeof unit - 1 - byte)));
    }
  }
  return bytes;
}

std::string decoded(const std::string& bytes) {
  MemorySource source(bytes);
  TextStream text(source);
  return {std::istreambuf_iterator<char>(text), {}};
}

TEST(TextStream, DecodesWideTextOfEitherOrderMarkedOrNot) {
  // Long enough for the pairs of surrogates to lie across the ends of blocks.
  std::string utf8;
  std::u16string utf16;
  std::u32string utf32;
  for (int line = 0; line < 40'000; ++line) {
    utf8 += "[White \"Яé🙂\"]";
    utf16 += u"[White \"Яé🙂\"] ";
    utf32 += U"[White \"Яé🙂\"] ";
    utf8 += ' ';
  }
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    EXPECT_TRUE(decoded(bytes_of(u"\uFEFF" + utf16, order)) == utf8);
    EXPECT_TRUE(decoded(bytes_of(utf16, order)) == utf8);
    EXPECT_TRUE(decoded(bytes_of(U"\uFEFF" + utf32, order)) == utf8);
    EXPECT_TRUE(decoded(bytes_of(utf32, order)) == utf8);
  }
}

TEST(TextStream, ReplacesHalfACharacterAndGoesOn) {
  EXPECT_EQ(decoded(bytes_of(std::u16string{0xFEFF, 'a', 0xD83D, 'b'}, std::endian::little)), "a\uFFFDb");
}

TEST(TextStream, LeavesOtherBytesAloneButForTheMark) {
  EXPECT_EQ(decoded("\uFEFFZoë Zo\xEB"), "Zoë Zo\xEB");
  EXPECT_EQ(decoded(""), "");
}

TEST(Content, IsToldByTheFirstText) {
  for (const char* const json :
       {R"({"id":1})", "\n{\r\n  \"games\" : [", "[ {", "[]", "```json\n// saved\n{\"id\":1}"}) {
    EXPECT_EQ(content_of(json), Content::json) << json;
  }
  for (const char* const text :
       {R"([Event "A"])", R"({"A quote" opens it} 1. e4)", "{A comment}", "```", "1. e4\x1A"}) {
    EXPECT_EQ(content_of(text), Content::text) << text;
  }
  EXPECT_EQ(content_of(" \r\n"), Content::blank);
  EXPECT_EQ(content_of("%PDF-1.7\n1. e4"), Content::other);
  EXPECT_EQ(content_of(std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)), Content::other);
}

}  // namespace
}  // namespace takeback::files
