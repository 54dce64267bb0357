#include "app/game_input.hpp"

#include "base/utf8.hpp"
#include "files/content.hpp"
#include "files/errors.hpp"
#include "files/text_stream.hpp"
#include "files/walk.hpp"
#include "pgn/reader.hpp"
#include "sources/json_reader.hpp"

namespace takeback::app {
namespace {

using OnGame = std::function<void(FoundGame)>;

template <class Reader>
int hand_over_games(Reader reader, std::string_view file, const OnGame& on_game) {
  int count = 0;
  while (auto game = reader.next()) {
    on_game({.file = file, .number = ++count, .game = std::move(*game)});
  }
  return count;
}

/// Hands over the games of one file. If it has none, says what it is instead.
std::optional<base::Message> read_plain_file(const files::PlainFile& file, const OnGame& on_game) {
  files::TextStream text(*file.bytes);
  const files::Content content = files::content_of(text.head());
  if (content == files::Content::other) {
    return base::Message{"files.not_text"};
  }
  if (content == files::Content::json) {
    const int count = hand_over_games(sources::JsonReader(text), file.name, on_game);
    return count > 0 ? std::nullopt : std::optional(base::Message{"files.json_without_games"});
  }
  if (hand_over_games(pgn::Reader(text), file.name, on_game) > 0) {
    return std::nullopt;
  }
  return base::Message{content == files::Content::blank ? "files.empty" : "files.not_chess"};
}

}  // namespace

std::vector<InputProblem> read_games(const files::Input& input, const OnGame& on_game) {
  std::vector<InputProblem> problems;
  const auto note = [&](const std::string& file, base::Message message) {
    problems.push_back({file, files::file_error(base::ErrorKind::invalid_input, file, std::move(message))});
  };
  bool found_games = false;
  const auto on_file = [&](const files::PlainFile& file) {
    auto instead = read_plain_file(file, on_game);
    found_games = found_games || !instead;
    if (instead && !file.bytes->failure() && (!file.in_collection || files::is_named_like_games(file.name))) {
      note(file.name, std::move(*instead));
    }
  };
  const auto on_problem = [&](const std::string& file, const base::Error& error) { problems.push_back({file, error}); };

  files::walk(input, {on_file, on_problem});
  if (!found_games && problems.empty()) {
    note(base::to_utf8(input.name), {"files.no_game_files"});
  }
  return problems;
}

}  // namespace takeback::app
