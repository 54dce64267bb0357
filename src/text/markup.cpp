#include "text/markup.hpp"

namespace takeback::text {

Markup::Markup(std::string_view text) {
  for (const char sign : text) {
    switch (sign) {
      case '&': html_ += "&amp;"; break;
      case '<': html_ += "&lt;"; break;
      case '>': html_ += "&gt;"; break;
      case '"': html_ += "&quot;"; break;
      default: html_ += sign;
    }
  }
}

Markup Markup::trusted(std::string_view markup) {
  Markup result;
  result.html_ = markup;
  return result;
}

Markup Markup::void_element(std::string_view name, Attributes attributes) {
  Markup result;
  result.html_.append("<").append(name);
  for (const auto& [attribute, value] : attributes) {
    result.html_.append(" ").append(attribute).append("=\"").append(Markup(value).html_).append("\"");
  }
  result.html_.append(">");
  return result;
}

Markup Markup::element(std::string_view name, Attributes attributes, const Markup& content) {
  Markup result = void_element(name, attributes);
  result.html_.append(content.html_).append("</").append(name).append(">");
  return result;
}

Markup tag(std::string_view name, std::string_view css_class, const Markup& content) {
  if (content.empty()) {
    return {};
  }
  return css_class.empty() ? Markup::element(name, {}, content)
                           : Markup::element(name, {{"class", css_class}}, content);
}

}  // namespace takeback::text
