#include "app/workers/roster.hpp"

#include <algorithm>
#include <utility>

namespace takeback::app {

bool Roster::hear(cluster::Report report, std::optional<base::Message> refusal, Time now) {
  const auto known = members_.find(report.worker.id);
  const bool was_present = known != members_.end() && is_present(known->second, now);
  if (!was_present) {
    std::erase_if(members_, [&](const auto& entry) { return now - entry.second.heard > memory_of_the_gone; });
  }
  Member& member = members_[report.worker.id];
  member.heard = now;
  member.has_left = report.cores == 0;
  member.refusal = std::move(refusal);
  report.cores = member.has_left ? member.report.cores : report.cores;
  member.report = std::move(report);
  return !was_present && !member.has_left;
}

void Roster::credit(const cluster::WorkerIdentity& worker, const FinishedWork& finished, Time now) {
  Member& member = members_.try_emplace(worker.id, Member{.report = {.worker = worker}, .heard = now, .has_left = true})
                       .first->second;
  ++member.games;
  member.latest.push_back(finished);
  if (member.latest.size() > games_in_rate) {
    member.latest.pop_front();
  }
}

std::vector<WorkerStatus> Roster::list(Time now) const {
  std::map<std::string, Time> last_heard;
  for (const auto& [id, member] : members_) {
    Time& last = last_heard[member.report.worker.name];
    last = std::max(last, member.heard);
  }
  std::vector<WorkerStatus> workers;
  for (const auto& [id, member] : members_) {
    const cluster::WorkerIdentity& worker = member.report.worker;
    const bool present = is_present(member, now);
    if (present || (member.heard == last_heard[worker.name] && now - member.heard <= memory_of_the_gone)) {
      workers.push_back({.id = id,
                         .name = worker.name,
                         .engine = worker.kit.engine,
                         .state = state_of(member, now),
                         .refusal = member.refusal,
                         .cores = member.report.cores,
                         .busy = present ? static_cast<int>(member.report.in_hand.size()) : 0,
                         .games = member.games,
                         .rate = member.rate()});
    }
  }
  std::ranges::stable_sort(workers, {}, &WorkerStatus::name);
  return workers;
}

RemoteCapacity Roster::capacity(Time now) const {
  RemoteCapacity capacity;
  for (const Member* const member : accepted(now)) {
    capacity.cores += member->report.cores;
    capacity.work_per_second += member->rate().value_or(WorkerRate()).work_per_second;
  }
  return capacity;
}

bool Roster::has_free_core(Time now) const {
  return std::ranges::any_of(
      accepted(now), [](const Member* member) { return std::ssize(member->report.in_hand) < member->report.cores; });
}

std::set<library::GameId> Roster::games_in_hand(const std::string& library, Time now) const {
  std::set<library::GameId> games;
  for (const Member* const member : accepted(now)) {
    for (const cluster::JobId& job : member->report.in_hand) {
      if (job.library == library) {
        games.insert(job.game);
      }
    }
  }
  return games;
}

std::optional<WorkerRate> Roster::Member::rate() const {
  FinishedWork sum{.games = 0};
  for (const FinishedWork& game : latest) {
    sum.seconds += game.seconds;
    sum.nodes += game.nodes;
    sum.work += game.work;
    sum.games += game.games;
  }
  if (latest.empty() || report.cores == 0) {
    return std::nullopt;
  }
  const double seconds = sum.seconds / report.cores;
  const double hours = seconds / std::chrono::duration<double>(std::chrono::hours(1)).count();
  return WorkerRate{.games_per_hour = sum.games / hours,
                    .nodes_per_second = static_cast<double>(sum.nodes) / seconds,
                    .work_per_second = static_cast<double>(sum.work) / seconds};
}

bool Roster::is_present(const Member& member, Time now) const {
  return !member.has_left && now - member.heard <= timeout_;
}

WorkerState Roster::state_of(const Member& member, Time now) const {
  if (!is_present(member, now)) {
    return WorkerState::gone;
  }
  if (member.refusal) {
    return WorkerState::refused;
  }
  if (member.report.is_failing) {
    return WorkerState::failing;
  }
  return member.report.in_hand.empty() ? WorkerState::idle : WorkerState::working;
}

std::vector<const Roster::Member*> Roster::accepted(Time now) const {
  std::vector<const Member*> members;
  for (const auto& [id, member] : members_) {
    if (is_present(member, now) && !member.refusal) {
      members.push_back(&member);
    }
  }
  return members;
}

}  // namespace takeback::app
