#include "text/catalogue.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "text/message_format.hpp"

namespace takeback::text {
namespace {

std::map<char, std::string> by_english_letter(std::string_view letters) {
  constexpr std::string_view english_letters = "KQRBN";
  const std::vector<std::string_view> local = base::words(letters);
  std::map<char, std::string> table;
  for (std::size_t index = 0; index < std::min(local.size(), english_letters.size()); ++index) {
    table.emplace(english_letters[index], local[index]);
  }
  return table;
}

}  // namespace

Catalogue::Catalogue(std::string_view language, std::span<const base::EmbeddedFile> files)
    : language_(closest_language(language, files).value_or(std::string(english))) {
  for (const base::EmbeddedFile& file : files) {
    if (language_of(file) == english) {
      english_.merge(nlohmann::json::parse(file.bytes).get<Patterns>());
    } else if (language_of(file) == language_) {
      translated_.merge(nlohmann::json::parse(file.bytes).get<Patterns>());
    }
  }
  if (const auto letters = translated_.find("notation.pieces"); letters != translated_.end()) {
    piece_letters_ = by_english_letter(letters->second);
  }
}

bool Catalogue::contains(std::string_view key) const { return english_.contains(key) || translated_.contains(key); }

std::string Catalogue::format(const base::Message& message) const {
  std::vector<base::Param> params = message.params;
  for (base::Param& param : params) {
    if (auto* moves = std::get_if<std::string>(&param.value); moves != nullptr && param.name.ends_with("_san")) {
      *moves = localise_san(*moves);
    }
  }
  const auto format_from = [&](const Patterns& patterns, std::string_view language) -> std::optional<std::string> {
    const auto found = patterns.find(message.key);
    return found == patterns.end() ? std::nullopt : format_pattern(found->second, language, params);
  };
  if (auto sentence = format_from(translated_, language_)) {
    return *sentence;
  }
  return format_from(english_, english).value_or(base::describe(message));
}

std::string Catalogue::paragraph(std::span<const base::Message> sentences) const {
  std::string text;
  for (const base::Message& sentence : sentences) {
    text += (text.empty() ? "" : " ") + format(sentence);
  }
  return text;
}

std::string Catalogue::localise_san(std::string_view san) const {
  std::string local;
  for (const char sign : san) {
    if (const auto letter = piece_letters_.find(sign); letter != piece_letters_.end()) {
      local += letter->second;
    } else {
      local += sign;
    }
  }
  return local;
}

const Catalogue& catalogue_for(std::string_view language) {
  static std::mutex mutex;
  static std::map<std::string, Catalogue> kept;
  const std::string closest = closest_language(language).value_or(std::string(english));
  const std::scoped_lock lock(mutex);
  return kept.try_emplace(closest, closest).first->second;
}

}  // namespace takeback::text
