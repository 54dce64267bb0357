#include <gmock/gmock.h>

#include "video/sound.hpp"
#include "video/subtitles.hpp"
#include "video/timeline.hpp"

namespace takeback::video {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using std::chrono::milliseconds;
using testing::ElementsAre;

TEST(Wav, IsReadThoughItsLengthsAreThoseOfAPipe) {
  const std::string header = "RIFF\xff\xff\xff\x7fWAVEfmt \x10\0\0\0\1\0\1\0\x80\x3e\0\0\0\x7d\0\0\2\0\x10\0"s;
  const Sound sound = read_wav(header + "LIST\1\0\0\0x\0"s + "data\xff\xff\xff\x7f\1\0\xfe\xff"s).value();
  EXPECT_EQ(sound.rate, 16'000);
  EXPECT_THAT(sound.samples, ElementsAre(1, -2));
  EXPECT_EQ(raw_bytes(sound), "\1\0\xfe\xff"s);

  for (std::size_t length = 0; length <= header.size(); ++length) {
    EXPECT_FALSE(read_wav(header.substr(0, length)));
  }
}

TEST(Sounds, LoseTheirSilenceAndAreLaidAtTheirTimes) {
  Sound word{.rate = 1000, .samples = std::vector<std::int16_t>(1000)};
  word.samples[500] = -9000;
  word = trimmed(word);
  EXPECT_EQ(word.length(), 81ms);

  const std::vector sounds{Sound(), word, word};
  const Sound track = laid_out(sounds, std::vector{0ms, 100ms, 700ms}, 2s);
  EXPECT_EQ(track.length(), 2s);
  EXPECT_EQ(track.samples[140], -9000);
  EXPECT_EQ(track.samples[740], -9000);
}

TEST(Timeline, AnyScriptPlaysForOneToThreeMinutesAndNoSentenceIsCut) {
  for (const std::size_t count : {8U, 40U, 52U, 120U}) {
    const Timeline timeline =
        timeline_of(std::vector(count, Slide{.pause = 1s}), std::vector<milliseconds>(count, 2500ms));
    EXPECT_GE(timeline.played(timeline.slides.back()), 1min) << count;
    EXPECT_LE(timeline.played(timeline.slides.back()), 3min) << count;
    EXPECT_EQ(timeline.tempo > 1, count == 120) << count;
    for (std::size_t slide = 0; slide < count; ++slide) {
      EXPECT_GE(timeline.speech[slide], timeline.slides[slide]);
      EXPECT_LT(timeline.speech[slide] + 2500ms, timeline.slides[slide + 1]);
    }
  }
}

TEST(Subtitles, TextCannotStartATagAStyleOrACue) {
  const std::vector<Cue> cues{{1500ms, 61'020ms, "<b>A & B\n\n00:01.000 --> {\\an8}"}};
  EXPECT_EQ(web_vtt(cues), "WEBVTT\n\n00:01.500 --> 01:01.020\n&lt;b&gt;A &amp; B  00:01.000 --&gt; (/an8)\n");
}

}  // namespace
}  // namespace takeback::video
