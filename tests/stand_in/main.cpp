// The stand-in as a program, for browser tests and for trying a sync by hand. It prints its address, and runs until it
// is sent a signal.
#include <algorithm>
#include <exception>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <unistd.h>

#include "pgn/reader.hpp"
#include "stand_in/site_json.hpp"
#include "stand_in/stand_in.hpp"

namespace takeback::stand_in {
namespace {

constexpr std::string_view usage =
    "usage: stand_in [--lichess FILE]... [--chesscom FILE]... [--closed NAME]... [--pace MILLISECONDS]\n"
    "FILE is PGN, or the site's own JSON. Whoever plays in it is a user.";

/// The file's games in the site's JSON. `last_number` keeps the ids of several files apart.
std::vector<std::string> json_of_file(const std::string& path, decltype(&lichess_json) to_json, int& last_number) {
  std::ostringstream bytes;
  if (!(bytes << std::ifstream(path).rdbuf())) {
    throw std::runtime_error("cannot read " + path);
  }
  const std::string text = bytes.str();
  if (text.starts_with('{')) {
    return {text};
  }
  std::vector<std::string> games;
  pgn::Reader reader(text);
  while (const auto game = reader.next()) {
    if (*game) {
      games.push_back(to_json(**game, ++last_number, "{}"));
    }
  }
  return games;
}

void configure(StandIn& sites, const std::vector<std::string>& arguments) {
  int last_number = 0;
  for (std::size_t index = 0; index < arguments.size(); index += 2) {
    if (index + 1 == arguments.size()) {
      throw std::runtime_error(std::string(usage));
    }
    const std::string& flag = arguments[index];
    const std::string& value = arguments[index + 1];
    if (flag == "--lichess") {
      for (const std::string& json : json_of_file(value, &lichess_json, last_number)) {
        sites.lichess()->add_games(json);
      }
    } else if (flag == "--chesscom") {
      for (const std::string& json : json_of_file(value, &chesscom_json, last_number)) {
        sites.chesscom()->add_games(json);
      }
    } else if (flag == "--closed") {
      sites.lichess()->close_account(value);
      sites.chesscom()->close_account(value);
    } else if (flag == "--pace") {
      sites.set_pace(std::chrono::milliseconds(std::stoi(value)));
    } else {
      throw std::runtime_error(std::string(usage));
    }
  }
}

}  // namespace
}  // namespace takeback::stand_in

int main(int argc, char** argv) {
  try {
    takeback::stand_in::StandIn sites;
    takeback::stand_in::configure(sites, {argv + 1, argv + argc});
    std::cout << sites.url() << '\n' << std::flush;
    pause();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
