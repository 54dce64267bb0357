#include <gmock/gmock.h>

#include "http/api_server.hpp"
#include "video/shelved.hpp"

namespace takeback::http {
namespace {

class LessonRoutes : public testing::Test {
protected:
  void SetUp() override {
    api.import_and_analyse(test::two_games);
    id = api.get("/lessons")["items"].at(0)["id"];
    lesson = "/lessons/" + id;
    video::shelve(api.services().application.settings().data, {"1", id, "en"}, "0123456789", 77);
  }

  test::Reply video_with(std::vector<std::string> headers) {
    return test::fetch(api.port(), {.target = "/api/v1" + lesson + "/video", .headers = std::move(headers)});
  }

  test::ApiServer api;
  std::string id;
  std::string lesson;
};

TEST_F(LessonRoutes, AVideoIsServedInRanges) {
  struct Case {
    std::string range;
    int status;
    std::string body;
    std::string content_range;
  };
  const std::vector<Case> cases{
      {"bytes=2-4", 206, "234", "bytes 2-4/10"}, {"bytes=7-", 206, "789", "bytes 7-9/10"},
      {"bytes=-2", 206, "89", "bytes 8-9/10"},   {"bytes=8-18446744073709551615", 206, "89", "bytes 8-9/10"},
      {"bytes=10-", 416, "", "bytes */10"},      {"bytes=-0", 416, "", "bytes */10"},
      {"bytes=5-2", 200, "0123456789", ""},      {"bytes=0-1,4-5", 200, "0123456789", ""},
      {"lines=1-2", 200, "0123456789", ""}};
  for (const Case& each : cases) {
    test::Reply reply = video_with({"Range: " + each.range});
    EXPECT_EQ(reply.status, each.status) << each.range;
    EXPECT_EQ(reply.body, each.body) << each.range;
    EXPECT_EQ(reply.headers["content-range"], each.content_range) << each.range;
  }
  EXPECT_EQ(video_with({"Range: bytes=2-4", "If-Range: \"77\""}).status, 206);
  EXPECT_EQ(video_with({"Range: bytes=2-4", "If-Range: \"76\""}).status, 200);
  EXPECT_EQ(video_with({"If-None-Match: \"77\""}).status, 304);
  EXPECT_EQ(api.call("GET", lesson + "/video?lang=de").key(), "video.not_made");
  EXPECT_EQ(api.call("GET", "/lessons/nonsense").key(), "video.unknown_lesson");
}

TEST_F(LessonRoutes, AJobThatIsCalledOffLeavesTheEarlierVideo) {
  api.expect(202, "POST", lesson + "/job");
  api.await(lesson + "/job", [](const nlohmann::json& state) { return state["job"]["step"] != "waiting"; });
  api.expect(204, "DELETE", lesson + "/job");
  const nlohmann::json after = api.get(lesson)["lesson"];
  EXPECT_EQ(after["job"], nullptr);
  EXPECT_EQ(after["video"]["version"], "77");
}

TEST_F(LessonRoutes, AVideoAgesWithNewGamesFollowsAMergeAndGoesWithItsPlayer) {
  EXPECT_EQ(api.get(lesson)["lesson"]["video"]["outdated"], false);
  api.import_and_analyse(R"([White "Di"] [Black "Ann"] 1. e4 e5 2. Nf3 Nc6 0-1)");
  EXPECT_EQ(api.get(lesson)["lesson"]["video"]["outdated"], true);

  api.expect(201, "POST", "/players", R"({"name": "Anna"})");
  api.expect(200, "POST", "/players/2/merge", R"({"player": "1"})");
  EXPECT_EQ(api.call("GET", lesson + "/video?player=2").body, "0123456789");
  api.expect(204, "DELETE", "/players/2");
  EXPECT_TRUE(std::filesystem::is_empty(api.services().application.settings().data / "videos"));
}

}  // namespace
}  // namespace takeback::http
