#pragma once

#include <string>
#include <string_view>

#include "review/label.hpp"
#include "text/catalogue.hpp"
#include "text/markup.hpp"

// The look of the web app, in what mail programs understand: tables, and styles written on each element.
namespace takeback::mail::layout {

using text::Markup;

/// In CSS pixels. A board fills the column.
inline constexpr int column_width = 440;

Markup title(std::string_view words);
Markup heading(const Markup& words);
/// Each of these two is left out if it has no words.
Markup paragraph(const Markup& words);
Markup note(const Markup& words);

Markup link(std::string_view words, std::string_view url);
Markup button(std::string_view words, std::string_view url);
Markup board(std::string_view image_id, std::string_view description);

/// The mark before a move: that of the best one, or of an error.
Markup badge(review::Label label, std::string_view name);

/// A part of the column, under a rule.
Markup section(const Markup& content);
/// Empty space as high as a screen.
Markup fold();

struct Page {
  std::string title;
  std::string teaser{};  ///< Shown beside the subject in a list of mails.
  Markup content;
};

std::string document(const Page& page, const text::Catalogue& catalogue);

}  // namespace takeback::mail::layout
