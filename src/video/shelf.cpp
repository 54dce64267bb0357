#include "video/shelf.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <ranges>
#include <system_error>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "video/trouble.hpp"

namespace takeback::video {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::string_view video_name = "film.mp4";
constexpr std::string_view subtitle_name = "subtitles.vtt";
constexpr std::string_view sleeve_name = "about.json";
constexpr std::size_t longest_part = 40;

bool is_plain(std::string_view part) {
  return !part.empty() && part.size() <= longest_part &&
         std::ranges::all_of(part, [](char c) { return base::is_lower(c) || base::is_digit(c) || c == '-'; });
}

std::string encode(const Sleeve& sleeve) {
  json script = json::array();
  for (const ScriptLine& line : sleeve.script) {
    script.push_back({{"start", line.start.count()}, {"chapter", line.chapter}, {"text", line.text}});
  }
  const json all{{"made", sleeve.made},
                 {"length", sleeve.length.count()},
                 {"bytes", sleeve.bytes},
                 {"source", base::name_of(sleeve.source)},
                 {"speaker", base::name_of(sleeve.speaker)},
                 {"reached", sleeve.reached},
                 {"times", sleeve.times},
                 {"script", script}};
  return all.dump(-1, ' ', false, json::error_handler_t::replace);
}

Sleeve decode(const json& all) {
  const auto time_at = [](const json& object, const char* name) {
    return std::chrono::milliseconds(object.at(name).get<std::int64_t>());
  };
  Sleeve sleeve{.made = all.at("made").get<std::int64_t>(),
                .length = time_at(all, "length"),
                .bytes = all.at("bytes").get<std::uintmax_t>(),
                .source = base::parse_enum<base::TextSource>(all.at("source").get<std::string>()).value(),
                .speaker = base::parse_enum<Speaker>(all.at("speaker").get<std::string>()).value(),
                .reached = all.at("reached").get<int>(),
                .times = all.at("times").get<int>()};
  for (const json& line : all.at("script")) {
    sleeve.script.push_back(
        {time_at(line, "start"), line.at("chapter").get<std::string>(), line.at("text").get<std::string>()});
  }
  return sleeve;
}

std::optional<Sleeve> sleeve_in(const fs::path& folder) {
  try {
    Sleeve sleeve = decode(json::parse(std::ifstream(folder / sleeve_name)));
    return sleeve.bytes == fs::file_size(folder / video_name) ? std::optional(std::move(sleeve)) : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void discard(const fs::path& folder) {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

}  // namespace

std::optional<Sleeve> Shelf::find(const Key& key) const {
  const auto folder = folder_of(key);
  return folder ? sleeve_in(*folder) : std::nullopt;
}

fs::path Shelf::video_file(const Key& key) const { return folder_of(key).value() / video_name; }

fs::path Shelf::subtitle_file(const Key& key) const { return folder_of(key).value() / subtitle_name; }

void Shelf::put(const Key& key, const Recording& recording, const Sleeve& sleeve) const {
  const fs::path place = folder_of(key).value();
  const fs::path packed = recording.video.parent_path() / "packed";
  try {
    fs::create_directory(packed);
    write_whole_file(packed / sleeve_name, encode(sleeve));
    fs::rename(recording.video, packed / video_name);
    fs::rename(recording.subtitles, packed / subtitle_name);
    fs::create_directories(folder_);
    discard(place);
    make_room();
    fs::rename(packed, place);
  } catch (const fs::filesystem_error& error) {
    throw base::Error(base::ErrorKind::unavailable,
                      {"video.cannot_write", {{"path", place.string()}, {"reason", error.code().message()}}});
  }
}

void Shelf::remove(const Key& key) const {
  if (const auto folder = folder_of(key)) {
    discard(*folder);
  }
}

void Shelf::disown(std::string_view owner, std::optional<std::string_view> heir) const {
  const std::string prefix = std::string(owner) + '_';
  for (const fs::path& folder : folders()) {
    const std::string name = folder.filename();
    if (!name.starts_with(prefix)) {
      continue;
    }
    if (heir) {
      // It fails if the heir has a video of the same lesson, which then stays.
      std::error_code ignored;
      fs::rename(folder, folder_ / (std::string(*heir) + name.substr(owner.size())), ignored);
    }
    discard(folder);
  }
}

std::optional<fs::path> Shelf::folder_of(const Key& key) const {
  const std::string language = base::to_lower(key.language);
  if (!is_plain(key.owner) || !is_plain(key.lesson) || !is_plain(language)) {
    return std::nullopt;
  }
  return folder_ / (key.owner + '_' + key.lesson + '_' + language);
}

/// Only those that are named as the shelf names its own.
std::vector<fs::path> Shelf::folders() const {
  std::vector<fs::path> found;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
    const std::string name = entry.path().filename();
    const auto parts = base::split(name, '_');
    if (parts.size() == 3 && std::ranges::all_of(parts, is_plain) && entry.is_directory(ignored)) {
      found.push_back(entry.path());
    }
  }
  return found;
}

void Shelf::make_room() const {
  std::vector<std::pair<std::int64_t, fs::path>> by_age;
  for (const fs::path& folder : folders()) {
    by_age.emplace_back(sleeve_in(folder).value_or(Sleeve()).made, folder);
  }
  std::ranges::sort(by_age, std::greater());
  for (const auto& [made, folder] : by_age | std::views::drop(most_kept - 1)) {
    discard(folder);
  }
}

}  // namespace takeback::video
