#include "app/mail/sending.hpp"

#include <algorithm>
#include <exception>
#include <functional>
#include <span>
#include <utility>

#include "app/mail/composing.hpp"
#include "app/mail/setup.hpp"
#include "app/mail/subscriptions.hpp"
#include "app/players.hpp"
#include "mail/timetable.hpp"
#include "sources/file_lock.hpp"
#include "store/mailings.hpp"

namespace takeback::app {
namespace {

using library::Delivery;
using library::Mailing;

/// One mail to be made: the player's subscription, with whatever was asked for instead.
struct Errand {
  [[nodiscard]] training::Moment moment() const { return {.at = now, .day = mail::zone_of(to.schedule).day_of(now)}; }
  [[nodiscard]] mail::Footer footer() const { return footer_for(player, settings); }
  [[nodiscard]] const text::Catalogue& catalogue() const { return text::catalogue_for(to.language); }

  library::PlayerName player;
  library::Subscription to;
  std::chrono::sys_seconds now;
  Settings settings;
};

Errand errand_for(Application& application, const MailRequest& request) {
  Settings settings = application.current_settings();
  const store::Reader reader = application.database().read();
  library::Subscription to = store::load_subscription(reader, request.player)
                                 .value_or(library::Subscription{.player = request.player,
                                                                 .language = settings.lang,
                                                                 .schedule = {.time_zone = settings.time_zone.name()}});
  if (request.address) {
    to.address = require_address(*request.address).text();
  }
  to.language = request.language.value_or(to.language);
  to.drills = request.drills.value_or(to.drills);
  return {.player = require_player(reader, request.player),
          .to = std::move(to),
          .now = request.now,
          .settings = std::move(settings)};
}

/// For a person who waits, what is missing is an error and nothing to record.
void require_means_to_send(const Errand& errand) {
  post_office_of(errand.settings);
  if (errand.to.address.empty()) {
    throw base::Error(base::ErrorKind::conflict, {"mail.no_address", {{"player", errand.player.name}}});
  }
}

mail::Message message_for(const Errand& errand, const PostOffice& office, mail::Letter letter) {
  return {.from = office.sender,
          .to = {.name = errand.player.name, .address = require_address(errand.to.address)},
          .date = errand.now,
          .letter = std::move(letter),
          .off_url = errand.footer().off_url};
}

/// Runs `send`, which gives what it came to unless it throws.
void note_outcome(Mailing& mailing, const std::function<Delivery()>& send) {
  try {
    mailing.delivery = send();
  } catch (const mail::Unconfirmed& silence) {
    mailing.delivery = Delivery::unconfirmed;
    mailing.problem = silence.message();
  } catch (const base::Error& error) {
    mailing.delivery = Delivery::failed;
    mailing.problem = error.message();
  }
}

/// The mail is no longer to be sent, and the record is to stay as it is.
class Withdrawn : public std::exception {};

/// One attempt at a day's drills.
class Attempt {
public:
  using Condition = std::function<bool(const store::Reader&)>;

  /// `is_wanted` is asked at the start, and again in the transaction that notes the mail.
  Attempt(Application& application, Errand errand, training::Day day, Condition is_wanted)
      : application_(&application),
        errand_(std::move(errand)),
        is_wanted_(std::move(is_wanted)),
        mailing_{.player = errand_.player.id, .day = day, .address = errand_.to.address, .at = errand_.now} {}

  std::optional<Mailing> run(const std::stop_token& stop) {
    // It keeps a second process from doing the engine's work too, and from writing over the record.
    const auto turn = sources::FileLock::take(errand_.settings.data / "mail.lock", stop);
    if (!is_wanted_(database().read())) {
      return std::nullopt;
    }
    database().require_writable();
    const auto earlier = store::load_mailing(database().read(), mailing_.player, mailing_.day.value());
    mailing_.attempts = earlier ? earlier->attempts + 1 : 1;
    try {
      note_outcome(mailing_, [&] { return make_and_send(stop); });
    } catch (const Withdrawn&) {
      return std::nullopt;
    }
    store::Writer writer = database().write();
    if (!may_have_arrived(mailing_.delivery)) {
      store::remove_mailed_puzzles(writer, mailing_.player, marks_);
    }
    store::save_mailing(writer, mailing_);
    writer.commit();
    return mailing_;
  }

private:
  [[nodiscard]] store::Database& database() const { return application_->database(); }

  Delivery make_and_send(const std::stop_token& stop) {
    const PostOffice office = post_office_of(errand_.settings);
    const std::vector<ChosenDrill> chosen = choose_drills(
        *application_, {.player = mailing_.player, .now = errand_.moment(), .count = errand_.to.drills}, stop);
    if (chosen.empty()) {
      return Delivery::empty;
    }
    mailing_.drills = static_cast<int>(chosen.size());
    mail::Letter letter = mail::drill_letter(with_links(chosen, mailing_.player, errand_.settings),
                                             mailing_.day.value(), errand_.footer(), errand_.catalogue());
    mail::send(office.server, message_for(errand_, office, std::move(letter)), [&] { note_handover(chosen); }, stop);
    return Delivery::sent;
  }

  void note_handover(std::span<const ChosenDrill> chosen) {
    marks_.resize(chosen.size());
    std::ranges::transform(chosen, marks_.begin(), &ChosenDrill::mark);
    mailing_.delivery = Delivery::unconfirmed;
    store::Writer writer = database().write();
    if (!is_wanted_(writer)) {
      throw Withdrawn();
    }
    store::save_mailing(writer, mailing_);
    store::add_mailed_puzzles(writer, mailing_.player, marks_);
    writer.commit();
  }

  Application* application_;
  Errand errand_;
  Condition is_wanted_;
  Mailing mailing_;
  std::vector<library::MailedPuzzle> marks_;
};

}  // namespace

std::optional<mail::Letter> preview_drills(Application& application, const MailRequest& request,
                                           const std::stop_token& stop) {
  const Errand errand = errand_for(application, request);
  const std::vector<ChosenDrill> chosen = choose_drills(
      application,
      {.player = request.player, .now = errand.moment(), .count = errand.to.drills, .purpose = DrillPurpose::preview},
      stop);
  if (chosen.empty()) {
    return std::nullopt;
  }
  return mail::drill_letter(with_links(chosen, request.player, errand.settings), errand.moment().day, errand.footer(),
                            errand.catalogue());
}

std::optional<Mailing> send_drills_now(Application& application, const MailRequest& request,
                                       const std::stop_token& stop) {
  Errand errand = errand_for(application, request);
  require_means_to_send(errand);
  const training::Day today = errand.moment().day;
  const auto is_wanted = [&](const store::Reader& reader) {
    return !store::has_been_mailed(reader, request.player, today, today);
  };
  return Attempt(application, std::move(errand), today, is_wanted).run(stop);
}

Mailing send_test_mail(Application& application, const MailRequest& request, const std::stop_token& stop) {
  const Errand errand = errand_for(application, request);
  require_means_to_send(errand);
  const PostOffice office = post_office_of(errand.settings);
  Mailing mailing{.player = request.player, .address = errand.to.address, .at = request.now};
  note_outcome(mailing, [&] {
    mail::send(office.server, message_for(errand, office, test_letter(errand.footer(), errand.catalogue())), {}, stop);
    return Delivery::sent;
  });
  store::Writer writer = application.database().write();
  store::save_mailing(writer, mailing);
  writer.commit();
  return mailing;
}

std::optional<Mailing> send_if_due(Application& application, library::PlayerId player, std::chrono::sys_seconds now,
                                   Retry retry, const std::stop_token& stop) {
  const auto day_wanted = [&](const store::Reader& reader) -> std::optional<training::Day> {
    const auto subscription = store::load_subscription(reader, player);
    const auto day = subscription ? day_due(reader, *subscription, now) : std::nullopt;
    const auto failure = day && retry == Retry::after_pause ? store::load_mailing(reader, player, *day) : std::nullopt;
    return failure && mail::is_pausing_after(*failure, now) ? std::nullopt : day;
  };
  const auto day = day_wanted(application.database().read());
  if (!day) {
    return std::nullopt;
  }
  const Errand errand = errand_for(application, {.player = player, .now = now});
  const auto is_wanted = [&](const store::Reader& reader) {
    return day_wanted(reader) == day && store::load_subscription(reader, player).value().address == errand.to.address;
  };
  return Attempt(application, errand, *day, is_wanted).run(stop);
}

base::Message outcome_of(const Mailing& mailing) {
  if (mailing.problem) {
    return *mailing.problem;
  }
  if (mailing.delivery == Delivery::empty) {
    return {"mail.nothing_to_send"};
  }
  if (mailing.delivery == Delivery::unconfirmed) {
    return {"mail.handed_over", {{"address", mailing.address}}};
  }
  return mailing.day ? base::Message{"mail.sent", {{"count", mailing.drills}, {"address", mailing.address}}}
                     : base::Message{"mail.test.sent", {{"address", mailing.address}}};
}

}  // namespace takeback::app
