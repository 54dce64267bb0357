#include <gmock/gmock.h>

#include "os/programs.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"
#include "video/encoder.hpp"

namespace takeback::video {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr std::string_view hostile = "-i 'x'; $(id) <b>%{n} [[a]]";

void ignore_progress(double /*share*/) {}

std::string output_of_tool(const std::string& name, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"-v", "error"});
  return os::run({.path = os::find_program(name).value(), .arguments = arguments, .patience = 4min}).value().output;
}

/// The start, and then 1. e4.
Film two_slides() {
  const chess::Position start;
  const chess::Move move = test::move(start, "e4");
  Film film;
  film.language = "de";
  film.title = film.opening = hostile;
  film.chapters = {"Title", "Line"};
  film.slides = {{.caption = std::string(hostile), .spoken = std::string(hostile), .pause = 1s},
                 {.chapter = 1,
                  .board = {.position = start.after(move)},
                  .travel = Travel{start, move},
                  .caption = "Weiß spielt e4.",
                  .spoken = "Weiß spielt e4.",
                  .pause = 1s}};
  return film;
}

class Recordings : public testing::Test {
protected:
  std::vector<Sound> said(const Voice& voice, const std::vector<std::string>& texts) {
    return speak(voice, texts, folder.path(), ignore_progress, {});
  }

  Recording recorded(const std::string& ffmpeg, const std::stop_token& stop = {}) {
    const Film film = two_slides();
    const std::vector<Sound> sounds = said(espeak, {film.slides[0].spoken, film.slides[1].spoken});
    const std::filesystem::path scratch = folder / "-y odd:name's";
    std::filesystem::create_directories(scratch);
    return record(film, sounds, ffmpeg, scratch, ignore_progress, stop);
  }

  test::TempDir folder;
  Voice espeak = locate_voices({.voices = folder.path()}, "de").front();
};

TEST_F(Recordings, HavePictureSoundAndSubtitlesInStep) {
  const Recording recording = recorded(locate_ffmpeg({}));
  const std::string file = "file:" + recording.video.string();
  const auto probe = [&](const std::string& entries) {
    return output_of_tool("ffprobe", {"-show_entries", entries, "-of", "csv=p=0", file});
  };
  EXPECT_EQ(probe("stream=codec_name:stream_tags=language"), "h264,und\naac,deu\nmov_text,deu\n");
  EXPECT_NEAR(std::stod(probe("stream=duration")), 62, 0.2);
  EXPECT_NEAR(std::stod(probe("format=duration")), 62, 0.2);
  EXPECT_THAT(output_of_tool("ffmpeg", {"-i", file, "-map", "0:s", "-f", "srt", "-"}),
              testing::AllOf(HasSubstr("$(id)"), HasSubstr("Weiß spielt e4.")));

  // The middle of e4 is a light square's grey at first, and then a pawn's white.
  const auto brightness_at = [&](std::chrono::milliseconds time) {
    const std::string pixels =
        output_of_tool("ffmpeg", {"-ss", std::to_string(time.count()) + "ms", "-i", file, "-frames:v", "1", "-vf",
                                  "crop=2:2:402:420", "-pix_fmt", "gray", "-f", "rawvideo", "-"});
    return static_cast<unsigned char>(pixels.at(0));
  };
  EXPECT_LT(brightness_at(recording.starts[1] - 2s), 242);
  EXPECT_GT(brightness_at(recording.starts[1] + 1s), 246);
}

TEST_F(Recordings, AFailingEncoderIsQuotedAndAStopIsObeyed) {
  const test::ScriptedEngine failing("echo 'No space left on device' >&2; exit 1");
  EXPECT_THAT([&] { recorded(failing.path()); }, testing::ThrowsMessage<base::Error>(HasSubstr("No space left")));

  const test::ScriptedEngine hanging("exec sleep 600");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(test::problem_of([&] { recorded(hanging.path(), stop.get_token()); }), "video.called_off");
}

TEST_F(Recordings, WhatIsMissingIsNamed) {
  const std::string absent = folder / "absent";
  EXPECT_EQ(test::problem_of([&] { locate_ffmpeg({.ffmpeg = absent}); }), "video.no_ffmpeg");
  EXPECT_EQ(test::problem_of([&] { locate_voices({.espeak = absent, .voices = absent}, "en"); }), "video.no_speech");
  const test::ScriptedEngine stripped("echo ' A....D aac  AAC'");
  EXPECT_EQ(test::problem_of([&] { try_ffmpeg(stripped.path()); }), "video.no_encoder");
  EXPECT_EQ(test::problem_of([&] { said({.program = stripped.path(), .model = "en"}, {"Hello"}); }), "video.no_sound");
}

TEST_F(Recordings, PiperSpeaksTheLanguagesThatItHasAVoiceFor) {
  // Like Piper, it writes a file for each line. From 9 on, the order of their names is not that of the alphabet.
  const test::ScriptedEngine piper(
      R"(n=9; while read -r line; do espeak-ng -w "$4/$n.wav" "$line"; n=$((n + 1)); done)");
  test::write_file(folder / "en_GB-some-high.onnx", "");
  test::write_file(folder / "en_GB-some-high.onnx.json", "{}");
  test::write_file(folder / "fr_FR-half-high.onnx", "");
  const Tools tools{.piper = piper.path(), .voices = folder.path()};
  EXPECT_EQ(locate_voices(tools, "de").front().speaker, Speaker::espeak);
  EXPECT_EQ(locate_voices(tools, "fr").front().speaker, Speaker::espeak);

  const Voice voice = locate_voices(tools, "en").front();
  ASSERT_EQ(voice.speaker, Speaker::piper);
  const std::vector<Sound> sounds = said(voice, {"No", "", "A much longer sentence,\non two lines", "No"});
  EXPECT_GT(sounds.at(2).length(), 3 * sounds.at(0).length());
  EXPECT_EQ(sounds.at(1).length(), 0ms);
  EXPECT_EQ(sounds.at(3).samples, sounds.at(0).samples);
}

}  // namespace
}  // namespace takeback::video
