#include "sources/ndjson_stream.hpp"

#include <chrono>
#include <string>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "net/setback.hpp"
#include "sources/json_splitter.hpp"

namespace takeback::sources {
namespace {

constexpr std::chrono::milliseconds between_pauses{500};

Json parse_line(std::string_view line) {
  Json object = parse_json(line);
  if (!object.is_object()) {
    throw net::Setback(line.starts_with('{') ? net::Cause::cut : net::Cause::garbled);
  }
  return object;
}

/// Reads the whole lines of `text`, and removes them.
Flow read_whole_lines(std::string& text, const std::function<Flow(const Json&)>& on_object) {
  const std::size_t length = text.rfind('\n') + 1;
  for (std::string_view line : base::split(std::string_view(text).substr(0, length), '\n')) {
    line = base::trim(line);
    if (line.empty()) {
      continue;
    }
    if (on_object(parse_line(line)) == Flow::break_off) {
      return Flow::break_off;
    }
  }
  text.erase(0, length);
  return Flow::go_on;
}

}  // namespace

Flow read_ndjson(net::HttpSession& reply, const std::function<Flow(const Json&)>& on_object,
                 const std::function<Flow()>& on_pause) {
  std::string unread;
  std::chrono::steady_clock::time_point next_pause;
  while (const auto bytes = reply.read_some(between_pauses)) {
    unread += *bytes;
    if (read_whole_lines(unread, on_object) == Flow::break_off) {
      return Flow::break_off;
    }
    if (unread.size() > max_game_json_bytes) {
      throw net::Setback(net::Cause::oversized);
    }
    if (const auto now = std::chrono::steady_clock::now(); now >= next_pause) {
      next_pause = now + between_pauses;
      if (on_pause() == Flow::break_off) {
        return Flow::break_off;
      }
    }
  }

  const std::string_view last_line = base::trim(unread);
  return last_line.empty() ? Flow::go_on : on_object(parse_line(last_line));
}

}  // namespace takeback::sources
