#include "video/encoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "video/stage.hpp"
#include "video/timeline.hpp"
#include "video/trouble.hpp"

namespace takeback::video {
namespace {

using std::chrono::milliseconds;

/// Frames fall on these ticks.
constexpr int ticks_a_second = 25;
constexpr int travel_ticks = travel_time.count() * ticks_a_second / 1000;
/// A seek has to decode from the key frame before it.
constexpr int frames_between_keys = 80;
constexpr std::chrono::minutes encoder_patience{5};

struct Frame {
  int tick;
  std::size_t slide;
  std::optional<double> travelled;  ///< None once the board is at rest.
  bool repeats = false;             ///< It is the same as the frame before.
};

int tick_at(milliseconds time) { return static_cast<int>(time.count() * ticks_a_second / 1000); }

std::vector<Frame> plan_frames(const Film& film, const std::vector<milliseconds>& starts) {
  std::vector<Frame> frames;
  for (std::size_t slide = 0; slide < film.slides.size(); ++slide) {
    int tick = tick_at(starts[slide]);
    const int end = tick_at(starts[slide + 1]);
    for (int step = 1; film.slides[slide].travel && step < travel_ticks && tick + 1 < end; ++step) {
      frames.push_back({tick++, slide, static_cast<double>(step) / travel_ticks});
    }
    for (const int rest = tick; tick < end; tick += ticks_a_second) {
      frames.push_back({tick, slide, std::nullopt, tick > rest});
    }
  }
  // The picture lasts as long as the sound.
  if (const int last = tick_at(starts.back()) - 1; !frames.empty() && frames.back().tick < last) {
    frames.push_back({last, frames.back().slide, std::nullopt, true});
  }
  return frames;
}

/// An expression of ffmpeg's for the tick of frame N. It halves the frames at each step, and so stays shallow.
std::string tick_expression(std::span<const Frame> frames, int first) {
  const int count = static_cast<int>(frames.size());
  if (frames.back().tick - frames.front().tick == count - 1) {
    return fmt::format("N+{}", frames.front().tick - first);
  }
  const std::size_t half = frames.size() / 2;
  const int middle = first + static_cast<int>(half);
  return fmt::format("if(lt(N,{}),{},{})", middle, tick_expression(frames.first(half), first),
                     tick_expression(frames.subspan(half), middle));
}

/// MP4 names a language by three letters.
std::string_view mp4_language(std::string_view language) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> codes{
      {{"de", "deu"}, {"en", "eng"}, {"es", "spa"}, {"fr", "fra"}, {"ru", "rus"}}};
  const auto* const found = std::ranges::find_if(codes, [&](const auto& code) { return code.first == language; });
  return found == codes.end() ? "und" : found->second;
}

/// So that no part of a path is taken for a protocol or an option.
std::string as_file(const std::filesystem::path& path) { return "file:" + path.string(); }

std::vector<std::string> ffmpeg_arguments(const Film& film, const Recording& recording,
                                          const std::filesystem::path& speech, int rate, double tempo,
                                          std::span<const Frame> frames) {
  const std::string language = fmt::format("language={}", mp4_language(film.language));
  const std::vector<std::vector<std::string>> groups{
      {"-v", "error", "-nostdin", "-y"},
      {"-f", "rawvideo", "-pixel_format", std::endian::native == std::endian::little ? "bgr0" : "0rgb", "-video_size",
       fmt::format("{}x{}", frame_width, frame_height), "-framerate", std::to_string(ticks_a_second), "-i", "pipe:0"},
      {"-f", "s16le", "-ar", std::to_string(rate), "-i", as_file(speech)},
      {"-f", "webvtt", "-i", as_file(recording.subtitles)},
      {"-map", "0", "-map", "1", "-map", "2"},
      {"-vf", fmt::format("setpts='{}',scale=out_color_matrix=bt709,format=yuv420p", tick_expression(frames, 0))},
      {"-fps_mode", "passthrough", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"},
      // Frames that are reordered would give an uneven rate a wrong length.
      {"-c:v", "libx264", "-preset", "veryfast", "-crf", "23", "-bf", "0", "-g", std::to_string(frames_between_keys)},
      {"-af", fmt::format("atempo={:.4f}", tempo), "-c:a", "aac", "-b:a", "56k"},
      {"-c:s", "mov_text", "-metadata:s:a", language, "-metadata:s:s", language},
      {"-threads", "2", "-movflags", "+faststart", "-f", "mp4", as_file(recording.video)}};
  std::vector<std::string> arguments;
  for (const auto& group : groups) {
    arguments.insert(arguments.end(), group.begin(), group.end());
  }
  return arguments;
}

std::vector<Cue> cues_of(const Film& film, const std::vector<milliseconds>& starts) {
  std::vector<Cue> cues;
  cues.reserve(film.slides.size());
  for (std::size_t slide = 0; slide < film.slides.size(); ++slide) {
    cues.push_back({starts[slide], starts[slide + 1], film.slides[slide].caption});
  }
  return cues;
}

tl::expected<void, os::ReadFailure> send_frames(os::Process& encoder, const Film& film, std::span<const Frame> frames,
                                                const Report& report, const std::stop_token& stop) {
  Stage stage(film);
  std::optional<std::size_t> slide;
  std::string_view pixels;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const Frame& frame = frames[index];
    if (std::exchange(slide, frame.slide) != frame.slide) {
      stage.set(frame.slide);
    }
    if (!frame.repeats) {
      pixels = (frame.travelled ? stage.travelling(*frame.travelled) : stage.at_rest()).pixels();
    }
    if (auto sent = encoder.write(pixels, std::chrono::steady_clock::now() + encoder_patience, stop); !sent) {
      return sent;
    }
    report(static_cast<double>(index + 1) / static_cast<double>(frames.size()));
  }
  return {};
}

}  // namespace

Recording record(const Film& film, std::span<const Sound> sounds, const std::string& ffmpeg,
                 const std::filesystem::path& scratch, const Report& report, const std::stop_token& stop) {
  std::vector<milliseconds> lengths(sounds.size());
  std::ranges::transform(sounds, lengths.begin(), &Sound::length);
  const Timeline timeline = timeline_of(film.slides, lengths);
  std::vector<milliseconds> starts(timeline.slides.size());
  std::ranges::transform(timeline.slides, starts.begin(), [&](milliseconds time) { return timeline.played(time); });

  Recording recording{.video = scratch / "film.mp4",
                      .subtitles = scratch / "subtitles.vtt",
                      .length = starts.back(),
                      .starts = {starts.begin(), starts.end() - 1}};
  const std::filesystem::path speech = scratch / "narration.raw";
  const Sound track = laid_out(sounds, timeline.speech, timeline.slides.back());
  write_whole_file(speech, raw_bytes(track));
  write_whole_file(recording.subtitles, web_vtt(cues_of(film, starts)));

  const std::vector<Frame> frames = plan_frames(film, starts);
  BackgroundProcess encoder(ffmpeg, ffmpeg_arguments(film, recording, speech, track.rate, timeline.tempo, frames));
  const auto sent = send_frames(encoder, film, frames, report, stop);
  // An encoder that stopped reading says why as it ends.
  const bool can_finish = sent || sent.error() == os::ReadFailure::closed;
  output_of(ffmpeg, can_finish ? encoder.finish(std::chrono::steady_clock::now() + encoder_patience, stop)
                               : tl::unexpected(sent.error()));
  if (!sent) {
    throw program_failed(ffmpeg, "exit status 0");
  }
  return recording;
}

}  // namespace takeback::video
