#include "text/language.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace takeback::text {
namespace {

std::string_view without_region(std::string_view tag) { return tag.substr(0, tag.find('-')); }

/// Of one item of Accept-Language, such as "de;q=0.8". A weight that cannot be read refuses the language.
double weight_of(std::string_view item) {
  const std::size_t equals = item.find('=');
  return equals == std::string_view::npos ? 1
                                          : base::parse_number<double>(base::trim(item.substr(equals + 1))).value_or(0);
}

}  // namespace

std::string_view language_of(const base::EmbeddedFile& file) { return file.path.substr(0, file.path.find('/')); }

std::vector<std::string> languages(std::span<const base::EmbeddedFile> files) {
  std::vector<std::string> tags;
  for (const base::EmbeddedFile& file : files) {
    if (std::ranges::find(tags, language_of(file)) == tags.end()) {
      tags.emplace_back(language_of(file));
    }
  }
  std::ranges::sort(tags);
  return tags;
}

std::optional<std::string> closest_language(std::string_view wanted, std::span<const base::EmbeddedFile> files) {
  std::string tag(wanted.substr(0, wanted.find_first_of(".@")));
  std::ranges::replace(tag, '_', '-');
  const std::vector<std::string> available = languages(files);
  for (const std::string& language : available) {
    if (base::equal_ignoring_case(language, tag)) {
      return language;
    }
  }
  for (const std::string& language : available) {
    if (base::equal_ignoring_case(without_region(language), without_region(tag))) {
      return language;
    }
  }
  return std::nullopt;
}

std::optional<std::string> preferred_language(std::string_view accept_language,
                                              std::span<const base::EmbeddedFile> files) {
  std::optional<std::string> preferred;
  double highest_weight = 0;
  for (const std::string_view item : base::split(accept_language, ',')) {
    const auto language = closest_language(base::trim(item.substr(0, item.find(';'))), files);
    if (const double weight = weight_of(item); language && weight > highest_weight) {
      preferred = language;
      highest_weight = weight;
    }
  }
  return preferred;
}

}  // namespace takeback::text
