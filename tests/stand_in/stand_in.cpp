#include "stand_in/stand_in.hpp"

#include <algorithm>
#include <utility>

namespace takeback::stand_in {
namespace {

bool is_for_chesscom(std::string_view path) { return path.starts_with("/pub/"); }

}  // namespace

Fault answer_with(int status, std::string body, Fields headers) {
  return [spoiled = Reply{status, std::move(body), std::move(headers)}](Reply& reply) { reply = spoiled; };
}

Fault end_after(std::size_t bytes, Ending ending) {
  return [=](Reply& reply) {
    reply.body.resize(std::min(bytes, reply.body.size()));
    reply.ending = ending;
  };
}

void StandIn::inject(std::string part, Fault fault, int times) {
  const std::scoped_lock lock(mutex_);
  injections_.push_back({std::move(part), std::move(fault), times});
}

void StandIn::go_down_after(std::size_t bytes, Ending ending) {
  const std::scoped_lock lock(mutex_);
  outage_ = Outage{.bytes_left = bytes, .ending = ending};
}

void StandIn::set_pace(std::chrono::milliseconds pace) {
  const std::scoped_lock lock(mutex_);
  pace_ = pace;
}

void StandIn::recover() {
  const std::scoped_lock lock(mutex_);
  injections_.clear();
  outage_.reset();
  pace_ = {};
}

std::vector<Served> StandIn::take_log() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(log_, {});
}

Reply StandIn::answer(const Request& request) {
  const std::scoped_lock lock(mutex_);
  Reply reply = is_for_chesscom(request.path) ? chesscom_.answer(request) : lichess_.answer(request);
  if (std::ranges::count(request.overlapped, is_for_chesscom(request.path), is_for_chesscom) > 0) {
    answer_with(429, R"({"error":"Please only run 1 request at a time"})")(reply);
  }
  if (request.path.starts_with("/api/games/")) {
    reply.pace = pace_;
  }
  const auto injection = std::ranges::find_if(injections_, [&](const Injection& candidate) {
    return candidate.times > 0 && request.path.find(candidate.part) != std::string::npos;
  });
  if (injection != injections_.end()) {
    --injection->times;
    injection->fault(reply);
  }
  apply_outage(reply);
  log_.push_back({.request = request, .status = reply.status, .bytes = reply.body.size()});
  return reply;
}

void StandIn::apply_outage(Reply& reply) {
  if (!outage_) {
    return;
  }
  if (outage_->has_begun) {
    answer_with(503)(reply);
  } else if (reply.body.size() > outage_->bytes_left) {
    end_after(outage_->bytes_left, outage_->ending)(reply);
    outage_->has_begun = true;
  } else {
    outage_->bytes_left -= reply.body.size();
  }
}

}  // namespace takeback::stand_in
