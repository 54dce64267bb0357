#include "files/text_stream.hpp"

#include <array>
#include <stdexcept>

#include <unicode/ucnv.h>

namespace takeback::files {
namespace {

/// Chess text is mostly ASCII, which leaves every other byte of UTF-16 zero.
const char* unmarked_encoding(std::string_view head) {
  std::array<std::size_t, 4> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) {
    zeros.at(at % zeros.size()) += head[at] == '\0' ? 1 : 0;
  }
  unsigned mostly_zero = 0;
  for (const std::size_t count : zeros) {
    mostly_zero = (mostly_zero << 1U) | (count > head.size() / zeros.size() / 2 ? 1U : 0U);
  }
  switch (mostly_zero) {
    case 0b0101: return "UTF-16LE";
    case 0b1010: return "UTF-16BE";
    case 0b0111: return "UTF-32LE";
    case 0b1110: return "UTF-32BE";
    default: return nullptr;
  }
}

/// Null unless the text has two or four bytes to a character.
const char* wide_encoding(std::string_view head) {
  UErrorCode status = U_ZERO_ERROR;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is passed too.
  const char* const marked = ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), nullptr, &status);
  if (marked == nullptr) {
    return unmarked_encoding(head);
  }
  const std::string_view name = marked;
  return name.starts_with("UTF-16") || name.starts_with("UTF-32") ? marked : nullptr;
}

icu::LocalUConverterPointer open_converter(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  if (converter.getAlias() == nullptr) {
    throw std::runtime_error(u_errorName(status));
  }
  return converter;
}

/// Converts block by block; a character may lie across two. What is no character becomes U+FFFD.
class Transcoder {
public:
  explicit Transcoder(const char* encoding) : from_(open_converter(encoding)), to_(open_converter("UTF-8")) {}
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder() = default;

  void convert(std::string_view block, std::string& text) {
    constexpr std::size_t room_for_carry = 16;
    text.resize((2 * block.size()) + room_for_carry);
    const char* source = block.data();
    char* target = text.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, target + text.size(), &source, source + block.size(),
                   pivot_.data(), &pivot_read_, &pivot_written_, pivot_.data() + pivot_.size(), 0, 0, &status);
    text.resize(static_cast<std::size_t>(target - text.data()));
  }

private:
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
};

class TextBuffer final : public std::streambuf {
public:
  explicit TextBuffer(ByteSource& source) : source_(&source) {
    if (const char* const encoding = wide_encoding(source.head())) {
      transcoder_.emplace(encoding);
    }
  }

  std::string_view head() {
    constexpr std::string_view mark = "\uFEFF";
    sgetc();
    while (std::string_view(gptr(), egptr()).starts_with(mark)) {
      gbump(mark.size());
    }
    return {gptr(), egptr()};
  }

private:
  int_type underflow() override {
    for (std::string_view block = source_->next(); !block.empty(); block = source_->next()) {
      if (transcoder_) {
        transcoder_->convert(block, text_);
      } else {
        text_ = block;
      }
      if (!text_.empty()) {
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return traits_type::to_int_type(text_.front());
      }
    }
    return traits_type::eof();
  }

  ByteSource* source_;
  std::optional<Transcoder> transcoder_;
  std::string text_;
};

}  // namespace

TextStream::TextStream(ByteSource& source) : std::istream(nullptr) {
  auto buffer = std::make_unique<TextBuffer>(source);
  head_ = buffer->head();
  buffer_ = std::move(buffer);
  rdbuf(buffer_.get());
}

}  // namespace takeback::files
