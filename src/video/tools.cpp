#include "video/tools.hpp"

#include <optional>
#include <system_error>

#include "base/error.hpp"
#include "os/programs.hpp"
#include "video/trouble.hpp"

namespace takeback::video {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> find_piper(const Tools& tools) {
  if (!tools.piper.empty()) {
    return os::find_program(tools.piper);
  }
  const std::string fetched = os::cache_folder() / "piper/bin/piper";
  return os::is_program(fetched) ? fetched : os::find_on_path("piper");
}

/// Piper's voices are named as in de_DE-thorsten-medium.onnx, and each has its settings beside it. Of several, the
/// newest is meant.
std::optional<fs::path> find_model(const Tools& tools, std::string_view language) {
  const fs::path folder = tools.voices.empty() ? os::cache_folder() / "voices" : fs::absolute(tools.voices);
  std::optional<fs::path> newest;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
    const bool fits = file.extension() == ".onnx" && file.filename().string().starts_with(std::string(language) + '_');
    if (fits && fs::exists(file.string() + ".json", ignored) &&
        (!newest || fs::last_write_time(file, ignored) > fs::last_write_time(*newest, ignored))) {
      newest = file;
    }
  }
  return newest;
}

}  // namespace

std::string locate_ffmpeg(const Tools& tools) {
  const std::string name = tools.ffmpeg.empty() ? "ffmpeg" : tools.ffmpeg;
  if (auto path = os::find_program(name)) {
    return *path;
  }
  throw base::Error(base::ErrorKind::unavailable, {"video.no_ffmpeg", {{"name", name}}});
}

void try_ffmpeg(const std::string& path, const std::stop_token& stop) {
  const std::string encoders = output_of(path, os::run({.path = path, .arguments = {"-encoders"}}, stop));
  for (const std::string encoder : {"libx264", "aac", "mov_text"}) {
    if (encoders.find(' ' + encoder + ' ') == std::string::npos) {
      throw base::Error(base::ErrorKind::unavailable, {"video.no_encoder", {{"path", path}, {"encoder", encoder}}});
    }
  }
}

std::vector<Voice> locate_voices(const Tools& tools, std::string_view language) {
  std::vector<Voice> voices;
  const auto model = find_model(tools, language);
  if (const auto piper = model ? find_piper(tools) : std::nullopt) {
    voices.push_back({.speaker = Speaker::piper, .program = *piper, .model = *model});
  }
  const std::string name = tools.espeak.empty() ? "espeak-ng" : tools.espeak;
  if (const auto espeak = os::find_program(name)) {
    voices.push_back({.speaker = Speaker::espeak, .program = *espeak, .model = std::string(language)});
  }
  if (voices.empty()) {
    throw base::Error(base::ErrorKind::unavailable, {"video.no_speech", {{"name", name}}});
  }
  return voices;
}

}  // namespace takeback::video
