#include "mail/layout.hpp"

#include <fmt/core.h>

namespace takeback::mail::layout {
namespace {

// The colours are those of web/src/styles/tokens.css. A program that drops this sheet shows the light theme.
constexpr std::string_view dark_theme =
    "@media (prefers-color-scheme:dark){"
    ".paper{background:#141414!important;color:#f1f0eb!important}"
    ".bar{background:#1f1f1e!important}"
    ".bar,.rule{border-color:#363634!important}"
    ".soft,.soft a{color:#aaa9a3!important}"
    ".button{background:#f1f0eb!important;color:#141414!important}}";

constexpr std::string_view type_style = "font:16px/1.5 'IBM Plex Sans',system-ui,'Segoe UI',Arial,sans-serif;";

/// One cell, which every mail program can pad and colour.
Markup box(std::string_view css_class, std::string_view style, const Markup& content) {
  const Markup cell = Markup::element("td", {{"class", css_class}, {"style", style}}, content);
  return Markup::element("table",
                         {{"role", "presentation"}, {"width", "100%"}, {"cellpadding", "0"}, {"cellspacing", "0"}},
                         text::tag("tr", cell));
}

Markup column(const Markup& content) {
  // Outlook knows no max-width.
  const std::string outlook = fmt::format(
      R"(<!--[if mso]><table role="presentation" align="center" width="{}"><tr><td><![endif]-->)", column_width);
  const std::string style =
      fmt::format("max-width:{}px;margin:0 auto;overflow-wrap:anywhere;{}", column_width, type_style);
  return Markup::trusted(outlook) + Markup::element("div", {{"style", style}}, content) +
         Markup::trusted("<!--[if mso]></td></tr></table><![endif]-->");
}

Markup head(std::string_view title) {
  return Markup::void_element("meta", {{"charset", "utf-8"}}) +
         Markup::void_element("meta", {{"name", "viewport"}, {"content", "width=device-width,initial-scale=1"}}) +
         Markup::void_element("meta", {{"name", "color-scheme"}, {"content", "light dark"}}) +
         text::tag("title", title) + text::tag("style", Markup::trusted(dark_theme));
}

}  // namespace

Markup title(std::string_view words) {
  return Markup::element("h1", {{"style", "margin:24px 0 8px;font-size:26px;line-height:1.2;letter-spacing:-0.02em"}},
                         words);
}

Markup heading(const Markup& words) {
  return Markup::element("h2", {{"style", "margin:16px 0 4px;font-size:20px;line-height:1.3"}}, words);
}

Markup paragraph(const Markup& words) {
  return words.empty() ? Markup() : Markup::element("p", {{"style", "margin:0 0 12px"}}, words);
}

Markup note(const Markup& words) {
  return words.empty()
             ? Markup()
             : Markup::element("p", {{"class", "soft"}, {"style", "margin:0 0 12px;color:#5c5b57;font-size:14px"}},
                               words);
}

Markup link(std::string_view words, std::string_view url) {
  return Markup::element("a", {{"href", url}, {"style", "color:inherit"}}, words);
}

Markup button(std::string_view words, std::string_view url) {
  const Markup anchor = Markup::element(
      "a", {{"href", url}, {"style", "display:block;padding:12px 16px;color:inherit;text-decoration:none"}}, words);
  return box("button", "background:#161616;color:#f5f4f0;font-weight:600;text-align:center", anchor);
}

Markup board(std::string_view image_id, std::string_view description) {
  return Markup::void_element("img", {{"src", fmt::format("cid:{}", image_id)},
                                      {"alt", description},
                                      {"width", std::to_string(column_width)},
                                      {"style", "display:block;width:100%;height:auto;margin:12px 0;border:0"}});
}

Markup badge(review::Label label, std::string_view name) {
  using enum review::Label;
  std::string_view colours = "background:#f28c28;color:#161616";
  switch (label) {
    case best: colours = "background:#1d7a3b;color:#fff"; break;
    case inaccuracy: colours = "background:#f2c83a;color:#161616"; break;
    case missed_win: colours = "background:#a62a87;color:#fff"; break;
    case blunder: colours = "background:#c9241e;color:#fff"; break;
    default: break;
  }
  const std::string style =
      fmt::format("padding:2px 6px;font-size:14px;font-weight:600;white-space:nowrap;{}", colours);
  return Markup::element("span", {{"style", style}}, name);
}

Markup section(const Markup& content) {
  return Markup::element("div", {{"class", "rule"}, {"style", "margin-top:24px;border-top:1px solid #d9d7d0"}},
                         Markup::element("div", {{"style", "margin-top:16px"}}, content));
}

Markup fold() { return box("", "height:720px", Markup::trusted("&nbsp;")); }

std::string document(const Page& page, const text::Catalogue& catalogue) {
  const Markup teaser = Markup::element("div", {{"style", "display:none"}}, page.teaser);
  const Markup brand =
      Markup::element("b", {{"style", "font-size:18px;letter-spacing:-0.02em"}}, catalogue.format({"web.app.name"}));
  const Markup bar = box("bar", "padding:10px 16px;background:#fff;border-bottom:1px solid #d9d7d0", column(brand));
  const Markup sheet =
      Markup::element("div", {{"class", "paper"}, {"role", "main"}, {"style", "background:#f5f4f0;color:#161616"}},
                      teaser + bar + Markup::element("div", {{"style", "padding:0 16px 32px"}}, column(page.content)));
  const Markup body = Markup::element("body", {{"class", "paper"}, {"style", "margin:0;background:#f5f4f0"}}, sheet);
  return "<!doctype html>" +
         Markup::element("html", {{"lang", catalogue.language()}}, text::tag("head", head(page.title)) + body).html();
}

}  // namespace takeback::mail::layout
