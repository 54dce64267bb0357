#include "files/content.hpp"

#include <algorithm>
#include <string>

#include "base/strings.hpp"

namespace takeback::files {
namespace {

/// `{"name":`, perhaps in an array, or an empty one. A PGN tag has a letter after its bracket, a comment no colon.
bool begins_like_json(std::string_view text) {
  if (text.starts_with('[')) {
    text = base::trim(text.substr(1));
    return text.starts_with(']') || text.starts_with('{');
  }
  if (!text.starts_with('{')) {
    return false;
  }
  text = base::trim(text.substr(1));
  const std::size_t name_end = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
  return name_end != std::string_view::npos && base::trim(text.substr(name_end + 1)).starts_with(':');
}

/// JSON that was pasted may bring a Markdown fence or a remark with it.
std::string_view without_preamble(std::string_view text) {
  while (text.starts_with("```") || text.starts_with("//") || text.starts_with('#')) {
    text = base::trim(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
  }
  return text;
}

/// Text has a stray control character at most, or zeros after its end.
bool is_binary(std::string_view head) {
  constexpr std::size_t bytes_per_stray = 50;
  head = head.substr(0, head.find_last_not_of('\0') + 1);
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' && !base::is_space(c); };
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(head, is_control));
  return head.empty() || controls > 1 + (head.size() / bytes_per_stray);
}

}  // namespace

Content content_of(std::string_view head) {
  head = base::trim(head);
  if (head.empty()) {
    return Content::blank;
  }
  if (head.starts_with("%PDF") || head.starts_with("{\\rtf") || is_binary(head)) {
    return Content::other;
  }
  return begins_like_json(without_preamble(head)) ? Content::json : Content::text;
}

bool is_named_like_games(std::string_view name) {
  const std::string lower = base::to_lower(name);
  std::string_view rest = lower;
  for (const std::string_view packing : {".gz", ".bz2", ".zst"}) {
    rest.remove_suffix(rest.ends_with(packing) ? packing.size() : 0);
  }
  return rest.ends_with(".pgn") || rest.ends_with(".ndjson");
}

}  // namespace takeback::files
