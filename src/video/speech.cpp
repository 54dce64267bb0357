#include "video/speech.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include "base/strings.hpp"
#include "os/programs.hpp"
#include "video/trouble.hpp"

namespace takeback::video {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr const char* espeak_words_a_minute = "172";
constexpr std::chrono::minutes piper_patience{15};
constexpr std::chrono::milliseconds progress_interval{250};

/// One line, without the brackets that both programs take for phonemes or markup.
std::string plain_line(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '[' || c == ']' || c == '<' || c == '>'; },
      ' ');
  return std::string(base::trim(text));
}

Sound sound_in(const Voice& voice, std::string_view bytes) {
  auto sound = read_wav(bytes);
  if (!sound) {
    throw base::Error(base::ErrorKind::unavailable, {"video.no_sound", {{"path", voice.program}}});
  }
  return trimmed(std::move(*sound));
}

std::vector<Sound> speak_by_espeak(const Voice& voice, const std::vector<std::string>& lines, const Report& report,
                                   const std::stop_token& stop) {
  std::vector<Sound> sounds;
  for (const std::string& line : lines) {
    const os::Command command{
        .path = voice.program,
        .arguments = {"--stdin", "--stdout", "-b", "1", "-v", voice.model, "-s", espeak_words_a_minute},
        .input = line + '\n'};
    sounds.push_back(sound_in(voice, output_of(voice.program, os::run(command, stop))));
    report(static_cast<double>(sounds.size()) / static_cast<double>(lines.size()));
  }
  return sounds;
}

/// Piper names each file by the time, so their order is that of the lines.
std::vector<fs::path> numbered_files(const fs::path& folder) {
  std::vector<fs::path> files{fs::directory_iterator(folder), fs::directory_iterator()};
  std::ranges::sort(files, {}, [](const fs::path& file) { return std::pair(file.native().size(), file.native()); });
  return files;
}

/// In one run, since loading a voice takes longer than saying a sentence.
std::vector<Sound> speak_by_piper(const Voice& voice, const std::vector<std::string>& lines, const fs::path& scratch,
                                  const Report& report, const std::stop_token& stop) {
  const fs::path folder = fs::absolute(scratch) / "speech";
  fs::create_directories(folder);
  const auto deadline = Clock::now() + piper_patience;
  BackgroundProcess piper(voice.program, {"--model", voice.model, "--output_dir", folder});
  for (const std::string& line : lines) {
    if (!piper.write(line + '\n', deadline, stop)) {
      break;
    }
  }
  auto ending = piper.finish(Clock::now() + progress_interval, stop);
  while (!ending && ending.error() == os::ReadFailure::timed_out && Clock::now() < deadline) {
    report(std::min(1.0, static_cast<double>(numbered_files(folder).size()) / static_cast<double>(lines.size())));
    ending = piper.finish(Clock::now() + progress_interval, stop);
  }
  output_of(voice.program, std::move(ending));

  std::vector<Sound> sounds;
  for (const fs::path& file : numbered_files(folder)) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    sounds.push_back(sound_in(voice, bytes.view()));
  }
  if (sounds.size() != lines.size()) {
    throw base::Error(base::ErrorKind::unavailable, {"video.no_sound", {{"path", voice.program}}});
  }
  return sounds;
}

}  // namespace

std::vector<Sound> speak(const Voice& voice, std::span<const std::string> texts, const fs::path& scratch,
                         const Report& report, const std::stop_token& stop) {
  std::vector<std::string> lines;
  for (const std::string& text : texts) {
    if (std::string line = plain_line(text); !line.empty() && std::ranges::find(lines, line) == lines.end()) {
      lines.push_back(std::move(line));
    }
  }
  const std::vector<Sound> said = voice.speaker == Speaker::piper ? speak_by_piper(voice, lines, scratch, report, stop)
                                                                  : speak_by_espeak(voice, lines, report, stop);
  std::vector<Sound> sounds;
  for (const std::string& text : texts) {
    const auto line = std::ranges::find(lines, plain_line(text));
    sounds.push_back(line == lines.end() ? Sound() : said[static_cast<std::size_t>(line - lines.begin())]);
  }
  return sounds;
}

}  // namespace takeback::video
