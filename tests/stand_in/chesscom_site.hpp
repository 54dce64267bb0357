#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "stand_in/exchange.hpp"

namespace takeback::stand_in {

/// The part of Chess.com's API, under /pub, that gives out players and their monthly archives.
class ChesscomSite {
public:
  /// One game, or the reply for a month. Whoever plays becomes a user, and has the game in the month that it ended in.
  void add_games(std::string_view json);
  /// Lists a month such as "2024/05" for the user, with or without games.
  void add_month(std::string_view name, const std::string& month) { add_user(name).months[month]; }
  void close_account(std::string_view name) { add_user(name).status = "closed"; }
  /// The old name then answers 301.
  void rename(std::string_view old_name, std::string_view new_name);

  [[nodiscard]] Reply answer(const Request& request) const;

private:
  struct User {
    std::string name;
    int id = 0;
    std::string status = "basic";
    std::map<std::string, std::multimap<std::int64_t, std::string>> months;  ///< Each has its games by end time.
  };

  User& add_user(std::string_view name);
  static Reply page_of(const User& user, std::string_view page);

  std::map<std::string, User> users_;  // By their names in lower case, like the next.
  std::map<std::string, std::string> new_names_;
};

}  // namespace takeback::stand_in
