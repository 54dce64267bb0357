#include "http/ranges.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace takeback::http {
namespace {

/// It is empty if the file has none of the bytes.
struct ByteRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

/// None for a header that is to be passed over: malformed, of another unit, or with several ranges.
std::optional<ByteRange> range_in(std::string_view header, std::uint64_t size) {
  constexpr std::string_view unit = "bytes=";
  const auto ends = base::split(header.starts_with(unit) ? header.substr(unit.size()) : "", '-');
  if (ends.size() != 2) {
    return std::nullopt;
  }
  const auto first = base::parse_number<std::uint64_t>(ends[0]);
  const auto last = base::parse_number<std::uint64_t>(ends[1]);
  if (ends[0].empty() && last) {
    return ByteRange{size - std::min(*last, size), size};
  }
  if (!first || (!ends[1].empty() && (!last || *last < *first))) {
    return std::nullopt;
  }
  return ByteRange{std::min(*first, size), last && *last < size ? *last + 1 : size};
}

base::Error unreadable_file() { return {base::ErrorKind::not_found, {"video.not_made"}}; }

}  // namespace

Response ranged_file(const Request& request, const std::filesystem::path& path, std::string_view media_type,
                     std::string_view version) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file) {
    throw unreadable_file();
  }
  const auto size = static_cast<std::uint64_t>(static_cast<std::streamoff>(file.tellg()));
  const std::string tag = fmt::format("\"{}\"", version);
  Response response{.headers = {{"Accept-Ranges", "bytes"}, {"Cache-Control", "private, no-cache"}, {"ETag", tag}}};
  if (request.header("if-none-match").find(tag) != std::string_view::npos) {
    response.status = Status::not_modified;
    return response;
  }

  const std::string_view condition = request.header("if-range");
  const auto wanted = condition.empty() || condition == tag ? range_in(request.header("range"), size) : std::nullopt;
  const ByteRange range = wanted.value_or(ByteRange{0, size});
  if (wanted && range.first == range.end) {
    response.status = Status::range_not_satisfiable;
    response.headers["Content-Range"] = fmt::format("bytes */{}", size);
    return response;
  }
  if (wanted) {
    response.status = Status::partial_content;
    response.headers["Content-Range"] = fmt::format("bytes {}-{}/{}", range.first, range.end - 1, size);
  }
  std::string bytes(range.end - range.first, '\0');
  if (!file.seekg(static_cast<std::streamoff>(range.first)).read(bytes.data(), std::ssize(bytes))) {
    throw unreadable_file();
  }
  response.headers["Content-Type"] = media_type;
  response.body = std::move(bytes);
  return response;
}

}  // namespace takeback::http
