#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "prose/sheet.hpp"

// Holds free text against a sheet of facts. A sentence passes only if every word of it is read as part of a statement
// that is verified, or of a phrase that is known to state nothing.
namespace takeback::prose {

/// Whether text in a language, such as "en", can be checked.
constexpr bool reads_language(std::string_view language) { return language == "en"; }

struct Sentence {
  bool operator==(const Sentence&) const = default;

  std::string text;
  /// The ids that it cites.
  std::vector<std::string> facts{};
};

enum class FaultKind : std::uint8_t {
  unreadable,   ///< It has words that are no statement which the checker knows.
  unsupported,  ///< It names a move, a number or a reason that the facts do not give.
  untrue,       ///< The board or the facts say otherwise.
  uncited,      ///< It cites no fact of a sheet that asks for that.
};

constexpr auto enum_names(FaultKind /*tag*/) { return base::names("unreadable", "unsupported", "untrue", "uncited"); }

struct Fault {
  FaultKind kind;
  /// What is wrong, in English, for the model to correct. It quotes the model, so it is not for users or logs.
  std::string reason;
};

struct Verdict {
  [[nodiscard]] bool passed() const { return !fault; }

  /// One sentence as it may be shown: without citations or Markdown, and with only those ids that the sheet has.
  Sentence sentence;
  std::optional<Fault> fault{};
  /// It states something, which "Good question!" does not. An answer needs at least one such sentence.
  bool informs = false;
};

/// One verdict for each sentence, in order; an item that holds several is split. A sentence may refer back to the one
/// before it only if that passed, so those that pass stay true when the others are dropped.
std::vector<Verdict> check(const Sheet& sheet, std::span<const Sentence> sentences);

/// For plain text, which may cite facts as "[F1]" or "(F1, F2)".
std::vector<Verdict> check(const Sheet& sheet, std::string_view text);

/// Every sentence passed, and at least one informs.
bool all_pass(std::span<const Verdict> verdicts);

/// The sentences that passed, as a paragraph. It is empty if none of them informs.
std::string passed_text(std::span<const Verdict> verdicts);

/// Each failed sentence with its reason, one to a line, to be given back to the model.
std::string corrections(std::span<const Verdict> verdicts);

/// For a prompt: how to write so that true sentences pass.
std::string_view writing_advice();

}  // namespace takeback::prose
