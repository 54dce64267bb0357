#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/embedded_file.hpp"
#include "text/locale_files.hpp"

namespace takeback::text {

/// The language that has every message.
inline constexpr std::string_view english = "en";

/// The folder of locales/ that holds the file.
std::string_view language_of(const base::EmbeddedFile& file);

/// The languages that have a catalogue, as sorted tags such as "en" or "pt-BR".
std::vector<std::string> languages(std::span<const base::EmbeddedFile> files = locale_files());

/// The one of languages() that a tag or a POSIX locale name ("de", "de-AT", "de_AT.UTF-8") asks for, if need be in
/// another region's form.
std::optional<std::string> closest_language(std::string_view wanted,
                                            std::span<const base::EmbeddedFile> files = locale_files());

/// The one of languages() that an Accept-Language header ranks highest, if it names any.
std::optional<std::string> preferred_language(std::string_view accept_language,
                                              std::span<const base::EmbeddedFile> files = locale_files());

}  // namespace takeback::text
