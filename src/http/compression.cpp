#include "http/compression.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include <zlib.h>

#include "base/strings.hpp"

namespace takeback::http {
namespace {

/// Anything shorter fits one packet as it is.
constexpr std::size_t min_compressed_bytes = 1400;
/// Within a tenth of the smallest output, in half of the default level's time.
constexpr int compression_level = 4;
constexpr int gzip_window_bits = MAX_WBITS + 16;

bool is_text(std::string_view type) {
  return type.starts_with("text/") || type.ends_with("json") || type.ends_with("+xml") || type.ends_with("-pgn");
}

bool accepts_gzip(const Request& request) {
  return std::ranges::any_of(base::split(request.header("accept-encoding"), ','), [](std::string_view offer) {
    const std::vector<std::string_view> parts = base::split(offer, ';');
    const std::string_view weight = base::trim(parts.back());
    const bool is_refused = weight.starts_with("q=") && base::parse_number<double>(weight.substr(2)) == 0.0;
    return base::equal_ignoring_case(base::trim(parts.front()), "gzip") && !is_refused;
  });
}

std::string gzip(std::string_view text) {
  z_stream stream{};
  if (deflateInit2(&stream, compression_level, Z_DEFLATED, gzip_window_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  // With this much room, one call does it all.
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

void compress_if_useful(const Request& request, Response& response) {
  auto* const text = std::get_if<std::string>(&response.body);
  const auto type = response.headers.find("Content-Type");
  if (text == nullptr || text->size() < min_compressed_bytes || type == response.headers.end() ||
      !is_text(type->second)) {
    return;
  }
  response.headers["Vary"] = "Accept-Encoding";
  if (accepts_gzip(request)) {
    *text = gzip(*text);
    response.headers["Content-Encoding"] = "gzip";
  }
}

}  // namespace takeback::http
