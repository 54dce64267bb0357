#include "store/mailings.hpp"

#include <fmt/core.h>

#include "store/query.hpp"

namespace takeback::store {
namespace {

using library::MailedPuzzle;
using library::Mailing;
using library::PlayerId;
using library::Subscription;

std::vector<Subscription> select_subscriptions(const Reader& reader, std::string_view condition,
                                               const auto&... parameters) {
  Query row(reader,
            fmt::format("SELECT player, address, language, days, hour, time_zone, drills, is_on, since "
                        "FROM mail_subscriptions WHERE {} ORDER BY player",
                        condition),
            parameters...);
  std::vector<Subscription> found;
  while (row.next()) {
    Subscription& each = found.emplace_back();
    row.take(each.player, each.address, each.language, each.schedule.days, each.schedule.hour, each.schedule.time_zone,
             each.drills, each.is_on, each.since);
  }
  return found;
}

std::optional<Mailing> select_mailing(const Reader& reader, std::string_view condition, const auto&... parameters) {
  Query row(reader,
            fmt::format("SELECT player, day, address, delivery, at, attempts, drills, problem "
                        "FROM mailings WHERE {} ORDER BY id DESC LIMIT 1",
                        condition),
            parameters...);
  if (!row.next()) {
    return std::nullopt;
  }
  Mailing found;
  row.take(found.player, found.day, found.address, found.delivery, found.at, found.attempts, found.drills,
           found.problem);
  return found;
}

}  // namespace

std::optional<Subscription> load_subscription(const Reader& reader, PlayerId player) {
  const auto found = select_subscriptions(reader, "player = ?", player);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Subscription> all_subscriptions(const Reader& reader) { return select_subscriptions(reader, "TRUE"); }

void save_subscription(Writer& writer, const Subscription& subscription) {
  const auto& [days, hour, time_zone] = subscription.schedule;
  execute(writer, "REPLACE INTO mail_subscriptions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", subscription.player,
          subscription.address, subscription.language, days, hour, time_zone, subscription.drills, subscription.is_on,
          subscription.since);
}

void remove_subscription(Writer& writer, PlayerId player) {
  execute(writer, "DELETE FROM mail_subscriptions WHERE player = ?", player);
  execute(writer, "UPDATE mailings SET address = '', problem = NULL WHERE player = ?", player);
}

std::optional<Mailing> load_mailing(const Reader& reader, PlayerId player, training::Day day) {
  return select_mailing(reader, "player = ? AND day = ?", player, day);
}

bool has_been_mailed(const Reader& reader, PlayerId player, training::Day first, training::Day last) {
  return select_mailing(reader, "player = ? AND day BETWEEN ? AND ? AND delivery IN ('sent', 'unconfirmed')", player,
                        first, last)
      .has_value();
}

std::optional<Mailing> latest_mailing(const Reader& reader, PlayerId player) {
  return select_mailing(reader, "player = ? AND address <> ''", player);
}

void save_mailing(Writer& writer, const Mailing& mailing) {
  execute(writer, "DELETE FROM mailings WHERE player = ? AND day IS ?", mailing.player, mailing.day);
  execute(writer, "INSERT INTO mailings SELECT NULL, id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM players WHERE id = ?1",
          mailing.player, mailing.day, mailing.address, mailing.delivery, mailing.at, mailing.attempts, mailing.drills,
          mailing.problem);
}

std::vector<MailedPuzzle> mailed_puzzles(const Reader& reader, PlayerId player) {
  std::vector<MailedPuzzle> puzzles;
  for (Query row(reader, "SELECT position, last_review FROM mailed_puzzles WHERE player = ?", player); row.next();) {
    MailedPuzzle& puzzle = puzzles.emplace_back();
    row.take(puzzle.position, puzzle.last_review);
  }
  return puzzles;
}

void add_mailed_puzzles(Writer& writer, PlayerId player, std::span<const MailedPuzzle> puzzles) {
  for (const auto& [position, last_review] : puzzles) {
    execute(writer, "REPLACE INTO mailed_puzzles SELECT id, ?2, ?3 FROM players WHERE id = ?1", player, position,
            last_review);
  }
}

void remove_mailed_puzzles(Writer& writer, PlayerId player, std::span<const MailedPuzzle> puzzles) {
  for (const MailedPuzzle& puzzle : puzzles) {
    execute(writer, "DELETE FROM mailed_puzzles WHERE player = ? AND position = ?", player, puzzle.position);
  }
}

void merge_mailings(Writer& writer, PlayerId keeper, PlayerId absorbed) {
  execute(writer, "UPDATE OR IGNORE mail_subscriptions SET player = ? WHERE player = ?", keeper, absorbed);
  execute(writer, "UPDATE OR IGNORE mailed_puzzles SET player = ? WHERE player = ?", keeper, absorbed);
  execute(writer, "UPDATE OR REPLACE mailings SET player = ? WHERE player = ? AND delivery IN ('sent', 'unconfirmed')",
          keeper, absorbed);
}

}  // namespace takeback::store
