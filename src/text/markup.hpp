#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace takeback::text {

/// HTML or SVG that is well formed by construction: text gets in only by being escaped.
class Markup {
public:
  using Attributes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  Markup() = default;
  Markup(std::string_view text);
  Markup(const std::string& text) : Markup(std::string_view(text)) {}

  /// For what is written in this program, never for what a user or a file supplied.
  static Markup trusted(std::string_view markup);

  static Markup element(std::string_view name, Attributes attributes, const Markup& content = {});
  /// One that has no end tag in HTML, such as `img`.
  static Markup void_element(std::string_view name, Attributes attributes = {});

  Markup& operator+=(const Markup& more) {
    html_ += more.html_;
    return *this;
  }
  friend Markup operator+(Markup left, const Markup& right) { return std::move(left += right); }

  [[nodiscard]] bool empty() const { return html_.empty(); }
  [[nodiscard]] const std::string& html() const { return html_; }

private:
  std::string html_;
};

/// An element with at most a class. Without content it is left out.
Markup tag(std::string_view name, std::string_view css_class, const Markup& content);
inline Markup tag(std::string_view name, const Markup& content) { return tag(name, "", content); }

}  // namespace takeback::text
