#include "http/web_app.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "http/router.hpp"

namespace takeback::http {
namespace {

constexpr auto media_types = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
});

std::string_view media_type(std::string_view path) {
  const auto* const found =
      std::ranges::find_if(media_types, [&](const auto& row) { return path.ends_with(row.first); });
  return found == media_types.end() ? "application/octet-stream" : found->second;
}

/// A script that asks for a missing file or route must get an error, not a page.
bool is_view(std::string_view path) { return !path.starts_with("/api/") && path.find('.') == std::string_view::npos; }

/// Where the app's own addresses start. If a proxy does not tell, the way up from the page leads there too.
std::string base_of(const Request& request) {
  if (request.base_path) {
    return *request.base_path + '/';
  }
  std::string way_up = "./";
  for (auto depth = std::ranges::count(request.path, '/'); depth > 1; --depth) {
    way_up += "../";
  }
  return way_up;
}

std::string with_base(std::string page, std::string_view base) {
  constexpr std::string_view built_base = R"(<base href="/")";
  const std::size_t at = page.find(built_base);
  return at == std::string::npos ? page : page.replace(at, built_base.size(), fmt::format(R"(<base href="{}")", base));
}

Response file_response(const base::EmbeddedFile& file, const Request& request) {
  // Vite puts a hash of the content in the name of each asset.
  const bool never_changes = file.path.starts_with("assets/");
  const bool is_page = file.path == "index.html";
  const std::string tag = fmt::format("\"{}{}\"", file.digest, is_page ? base_of(request) : "");
  Response response{
      .headers = {{"Cache-Control", never_changes ? "max-age=31536000, immutable" : "no-cache"}, {"ETag", "W/" + tag}}};
  if (request.header("if-none-match").find(tag) != std::string_view::npos) {
    response.status = Status::not_modified;
  } else {
    response.headers.emplace("Content-Type", media_type(file.path));
    response.body = is_page ? with_base(std::string(file.bytes), base_of(request)) : std::string(file.bytes);
  }
  return response;
}

}  // namespace

Response serve_web_app(std::span<const base::EmbeddedFile> files, const Request& request) {
  const std::string_view path = request.path;
  const std::string_view name = is_view(path) ? "index.html" : path.substr(1);
  const auto file = std::ranges::find(files, name, &base::EmbeddedFile::path);
  return file == files.end() ? no_such_path(request) : file_response(*file, request);
}

}  // namespace takeback::http
