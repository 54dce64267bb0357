#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace takeback::app {

/// What someone asked, on one line. It goes to the model and nowhere else: into no log, message, reply or table.
class Question {
public:
  static constexpr std::size_t max_characters = 500;

  /// An empty or overlong one is a base::Error.
  explicit Question(std::string_view typed);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// For a prompt. Nothing in it can close the quotation or imitate a chat template's markers.
  [[nodiscard]] std::string quoted() const;

private:
  std::string text_;
};

}  // namespace takeback::app
