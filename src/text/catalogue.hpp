#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/embedded_file.hpp"
#include "base/message.hpp"
#include "text/language.hpp"

namespace takeback::text {

/// The messages of one language. Reading the files takes about a millisecond, so keep it. Safe to share between
/// threads.
class Catalogue {
public:
  /// Uses the closest language there is, or else English.
  explicit Catalogue(std::string_view language = english, std::span<const base::EmbeddedFile> files = locale_files());

  /// The language in use, one of languages().
  [[nodiscard]] const std::string& language() const { return language_; }

  [[nodiscard]] bool contains(std::string_view key) const;

  /// The sentence, in English where this language lacks it. It reports errors, so it never fails itself: a message
  /// that cannot be formatted comes out as its key and parameters. A parameter whose name ends in `_san` holds
  /// moves in English notation, and is given this language's piece letters.
  [[nodiscard]] std::string format(const base::Message& message) const;

  /// Several sentences as running text.
  [[nodiscard]] std::string paragraph(std::span<const base::Message> sentences) const;

  /// One move or a line in English notation, with this language's piece letters: "Nf3" is "Sf3" in German.
  [[nodiscard]] std::string localise_san(std::string_view san) const;

private:
  using Patterns = std::map<std::string, std::string, std::less<>>;

  std::string language_;
  Patterns translated_;
  Patterns english_;
  std::map<char, std::string> piece_letters_;  ///< By the English letter.
};

/// The catalogue of the closest language, or else of English, kept for the life of the program.
const Catalogue& catalogue_for(std::string_view language);

}  // namespace takeback::text
