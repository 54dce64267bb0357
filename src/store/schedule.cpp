#include "store/schedule.hpp"

#include <string>

#include <fmt/core.h>

#include "store/query.hpp"

namespace takeback::store {
namespace {

using library::Card;
using library::CardId;
using library::CardReview;
using library::PlayerId;
using training::Day;

enum class CardRow : std::int64_t {};

constexpr std::string_view is_that_card = "player = ? AND kind = ? AND key = ?";

CardId take_card_id(Query& row) {
  CardId id;
  row.take(id.player, id.kind, id.key, id.game);
  return id;
}

std::vector<Card> select_cards(const Reader& reader, std::string_view condition, const auto&... parameters) {
  Query row(reader,
            fmt::format("SELECT player, kind, key, game, due, starred, retired, reviews, failures, stability, "
                        "difficulty, last_at, last_day FROM cards WHERE {} ORDER BY id",
                        condition),
            parameters...);
  std::vector<Card> cards;
  while (row.next()) {
    Card& card = cards.emplace_back(Card{.id = take_card_id(row)});
    row.take(card.due, card.starred, card.retired);
    if (const int reviews = row.take<int>(); reviews > 0) {
      training::Mastery& mastery = card.mastery.emplace(training::Mastery{.due = card.due, .reviews = reviews});
      row.take(mastery.failures, mastery.memory.stability, mastery.memory.difficulty, mastery.last.at,
               mastery.last.day);
    }
  }
  return cards;
}

std::vector<CardReview> select_reviews(const Reader& reader, std::string_view condition, const auto&... parameters) {
  Query row(reader,
            fmt::format("SELECT player, kind, key, game, request_id, grade, at, day, motif, cause, phase "
                        "FROM cards JOIN card_reviews ON card = cards.id WHERE {} ORDER BY at, card_reviews.id",
                        condition),
            parameters...);
  std::vector<CardReview> reviews;
  while (row.next()) {
    CardReview& review = reviews.emplace_back(CardReview{.card = take_card_id(row)});
    row.take(review.request_id, review.grade, review.when.at, review.when.day, review.topic.motif, review.topic.cause,
             review.topic.phase);
  }
  return reviews;
}

CardRow find_or_add_card(Writer& writer, const CardId& id) {
  add_card(writer, id);
  return select_one<CardRow>(writer, fmt::format("SELECT id FROM cards WHERE {}", is_that_card), id.player, id.kind,
                             id.key);
}

/// From the whole log, which is short, and in which reviews may arrive out of order.
void reschedule(Writer& writer, CardRow card, training::CardKind kind) {
  std::vector<training::Recall> log;
  for (Query row(writer, "SELECT grade, at, day FROM card_reviews WHERE card = ? ORDER BY at, id", card); row.next();) {
    training::Recall& recall = log.emplace_back();
    row.take(recall.grade, recall.when.at, recall.when.day);
  }
  if (const auto mastery = training::mastery_after(kind, log)) {
    execute(writer,
            "UPDATE cards SET (due, reviews, failures, stability, difficulty, last_at, last_day) = "
            "(?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
            mastery->due, mastery->reviews, mastery->failures, mastery->memory.stability, mastery->memory.difficulty,
            mastery->last.at, mastery->last.day, card);
  }
}

}  // namespace

std::optional<Card> load_card(const Reader& reader, const CardId& id) {
  std::vector<Card> cards = select_cards(reader, is_that_card, id.player, id.kind, id.key);
  return cards.empty() ? std::nullopt : std::optional(std::move(cards.front()));
}

std::vector<Card> cards_of(const Reader& reader, PlayerId player, training::CardKind kind) {
  return select_cards(reader, "player = ? AND kind = ?", player, kind);
}

std::vector<Card> due_cards(const Reader& reader, PlayerId player, Day day) {
  return select_cards(reader, "player = ? AND due <= ? AND NOT retired", player, day);
}

bool save_review(Writer& writer, const CardReview& review) {
  const CardRow card = find_or_add_card(writer, review.card);
  if (select_first<int>(writer, "SELECT 1 FROM card_reviews WHERE card = ? AND request_id = ?", card,
                        review.request_id)) {
    return false;
  }
  execute(writer,
          "INSERT INTO card_reviews (card, request_id, grade, at, day, motif, cause, phase) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          card, review.request_id, review.grade, review.when.at, review.when.day, review.topic.motif,
          review.topic.cause, review.topic.phase);
  reschedule(writer, card, review.card.kind);
  return true;
}

std::vector<CardReview> reviews_of(const Reader& reader, PlayerId player) {
  return select_reviews(reader, "player = ?", player);
}

std::vector<CardReview> reviews_of(const Reader& reader, const CardId& id) {
  return select_reviews(reader, is_that_card, id.player, id.kind, id.key);
}

std::vector<Day> days_trained(const Reader& reader, PlayerId player) {
  return select_all<Day>(
      reader, "SELECT DISTINCT day FROM cards JOIN card_reviews ON card = cards.id WHERE player = ? ORDER BY day DESC",
      player);
}

void add_card(Writer& writer, const CardId& id) {
  execute(writer, "INSERT OR IGNORE INTO cards (player, kind, key, game) VALUES (?, ?, ?, ?)", id.player, id.kind,
          id.key, id.game);
}

void enrol_card(Writer& writer, const CardId& id, Day day) {
  execute(writer, "UPDATE cards SET due = ? WHERE id = ? AND reviews = 0 AND due ISNULL", day,
          find_or_add_card(writer, id));
}

void set_starred(Writer& writer, const CardId& id, bool starred) {
  execute(writer, "UPDATE cards SET starred = ? WHERE id = ?", starred, find_or_add_card(writer, id));
}

void set_retired(Writer& writer, const CardId& id, bool retired) {
  execute(writer, "UPDATE cards SET retired = ? WHERE id = ?", retired, find_or_add_card(writer, id));
}

void merge_schedules(Writer& writer, PlayerId keeper, PlayerId absorbed) {
  execute(writer, "UPDATE OR IGNORE set_sizes SET player = ? WHERE player = ?", keeper, absorbed);
  execute(writer, "UPDATE OR IGNORE places SET player = ? WHERE player = ?", keeper, absorbed);
  execute(writer, "UPDATE OR IGNORE cards SET player = ? WHERE player = ?", keeper, absorbed);
  for (const Card& twin : select_cards(writer, "player = ?", absorbed)) {
    const CardRow from = find_or_add_card(writer, twin.id);
    const CardRow into = find_or_add_card(writer, {.player = keeper, .kind = twin.id.kind, .key = twin.id.key});
    execute(writer, "UPDATE OR IGNORE card_reviews SET card = ? WHERE card = ?", into, from);
    execute(writer, "UPDATE OR IGNORE tries SET card = ? WHERE card = ?", into, from);
    execute(writer, "UPDATE cards SET starred = starred OR ?, retired = retired OR ? WHERE id = ?", twin.starred,
            twin.retired, into);
    reschedule(writer, into, twin.id.kind);
  }
}

}  // namespace takeback::store
