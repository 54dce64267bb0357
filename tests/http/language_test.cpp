#include "http/language.hpp"

#include <gmock/gmock.h>

#include "http/api_server.hpp"

namespace takeback::http {
namespace {

using testing::HasSubstr;

TEST(ApiLanguage, ComesFromTheQueryThenTheHeaderThenTheServer) {
  Request request;
  EXPECT_EQ(language_for(request, "es"), "es");
  request.headers["accept-language"] = "ja, fr-CH;q=0.9, en;q=0.8";
  EXPECT_EQ(language_for(request, "es"), "fr");
  request.query["lang"] = "ru";
  EXPECT_EQ(language_for(request, "es"), "ru");
  request.query["lang"] = "ja";
  EXPECT_EQ(language_for(request, "es"), "fr");
}

TEST(ApiLanguage, WordsProblemsExplanationsAndPgnComments) {
  test::ApiServer api;
  api.import_and_analyse(test::two_games);
  const auto body_of = [&](const std::string& target) {
    return test::fetch(api.port(), {"GET", "/api/v1" + target, "", {"Accept-Language: de-AT"}}).body;
  };
  EXPECT_THAT(body_of("/games/99"), HasSubstr("Die Bibliothek hat keine Partie"));
  EXPECT_THAT(body_of("/games/1"), testing::AllOf(HasSubstr("Dh4 "), HasSubstr(R"("san":"Qh4")")));
  EXPECT_THAT(body_of("/games/1/pgn?lang=fr"), testing::AllOf(HasSubstr("Gaffe."), HasSubstr("Qh4")));
}

}  // namespace
}  // namespace takeback::http
