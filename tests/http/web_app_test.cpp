#include "http/web_app.hpp"

#include <array>

#include <gtest/gtest.h>

namespace takeback::http {
namespace {

Response get_file(const std::string& path, const Fields& headers = {}) {
  static constexpr auto files = std::to_array<base::EmbeddedFile>({
      {"assets/index-abc.js", "script", "11"},
      {"index.html", "page", "22"},
  });
  return serve_web_app(files, {.method = "GET", .path = path, .headers = headers});
}

TEST(WebApp, EveryViewGetsThePageWhichIsCheckedOnEachUse) {
  for (const char* const path : {"/", "/index.html", "/games/12", "/train/12-7"}) {
    const Response response = get_file(path);
    EXPECT_EQ(std::get<std::string>(response.body), "page") << path;
    EXPECT_EQ(response.headers.at("Content-Type"), "text/html; charset=utf-8");
    EXPECT_EQ(response.headers.at("Cache-Control"), "no-cache");
  }
}

TEST(WebApp, ThePageKnowsWhereTheAppBegins) {
  static constexpr auto files = std::to_array<base::EmbeddedFile>({{"index.html", R"(<base href="/" />)", "22"}});
  const auto page = [](const std::string& path, const std::optional<std::string>& base_path) {
    return std::get<std::string>(serve_web_app(files, {.method = "GET", .path = path, .base_path = base_path}).body);
  };
  EXPECT_EQ(page("/games/1", ""), R"(<base href="/" />)");
  EXPECT_EQ(page("/games/1", "/chess"), R"(<base href="/chess/" />)");
  EXPECT_EQ(page("/", std::nullopt), R"(<base href="./" />)");
  EXPECT_EQ(page("/openings/traps/legal", std::nullopt), R"(<base href="./../../" />)");
}

TEST(WebApp, AssetsAreKeptForGood) {
  const Response response = get_file("/assets/index-abc.js");
  EXPECT_EQ(std::get<std::string>(response.body), "script");
  EXPECT_EQ(response.headers.at("Content-Type"), "text/javascript; charset=utf-8");
  EXPECT_EQ(response.headers.at("Cache-Control"), "max-age=31536000, immutable");
}

TEST(WebApp, AMissingFileOrRouteIsNotAPage) {
  for (const char* const path : {"/assets/index-old.js", "/api/v1/nothing", "/assets/../index.html"}) {
    EXPECT_EQ(get_file(path).status, Status::not_found) << path;
  }
}

TEST(WebApp, AFileThatTheBrowserHasIsNotSentAgain) {
  const std::string tag = get_file("/").headers.at("ETag");
  EXPECT_EQ(get_file("/", {{"if-none-match", tag}}).status, Status::not_modified);
  EXPECT_EQ(get_file("/assets/index-abc.js", {{"if-none-match", tag}}).status, Status::ok);
}

}  // namespace
}  // namespace takeback::http
