#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "text/catalogue.hpp"

namespace takeback::cli {

/// Text that is safe to show in a terminal: names and comments come from files, and may hold escape sequences.
std::string printable(std::string_view text);

enum class Ink : std::uint8_t { plain, bold, faint, red, yellow, green, blue };

/// Results go to stdout, and all else to stderr, in the user's language. For one thread at a time.
class Console {
public:
  explicit Console(std::string_view language);

  [[nodiscard]] const text::Catalogue& catalogue() const { return catalogue_; }
  /// The sentence, made printable.
  [[nodiscard]] std::string text(const base::Message& message) const;
  /// The word for an enum's value, under a key such as "label.blunder".
  [[nodiscard]] std::string word(std::string_view group, base::NamedEnum auto value) const {
    return text({std::string(group) + '.' + std::string(base::name_of(value))});
  }
  /// Coloured if stdout is a terminal and NO_COLOR is not set.
  [[nodiscard]] std::string paint(std::string_view text, Ink ink) const;

  [[nodiscard]] std::ostream& out() const { return *out_; }
  /// A line of the result.
  void say(const base::Message& message) const;
  /// A line on stderr.
  void warn(const base::Message& message) const;

  /// Asks on the terminal. Without one to ask on, it is wrong usage that --yes was not given.
  [[nodiscard]] bool confirm(const base::Message& question) const;

private:
  text::Catalogue catalogue_;
  std::ostream* out_;
  bool colours_;
};

}  // namespace takeback::cli
