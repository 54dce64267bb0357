#include "stand_in/model_server.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "base/utf8.hpp"

namespace takeback::stand_in {
namespace {

std::string model_event(const nlohmann::json& delta, const nlohmann::json& finish_reason = nullptr) {
  const nlohmann::json choice{{"index", 0}, {"delta", delta}, {"finish_reason", finish_reason}};
  return "data: " + nlohmann::json{{"choices", nlohmann::json::array({choice})}}.dump() + "\n\n";
}

}  // namespace

Reply says(const std::string& text, const std::string& finish_reason) {
  constexpr std::size_t piece_bytes = 24;
  std::string body = model_event({{"role", "assistant"}, {"content", nullptr}}) + ": keep-alive\n\n";
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view piece = base::utf8_prefix(rest, piece_bytes);
    body += model_event({{"content", piece}});
    rest.remove_prefix(piece.size());
  }
  body += model_event(nlohmann::json::object(), finish_reason);
  body += "data: {\"choices\":[],\"usage\":{\"total_tokens\":9}}\n\ndata: [DONE]\n\n";
  return {.body = body, .headers = {{"Content-Type", "text/event-stream"}}};
}

Reply says_sentences(const std::vector<Cited>& sentences) {
  auto list = nlohmann::json::array();
  for (const Cited& sentence : sentences) {
    list.push_back({{"facts", sentence.facts}, {"text", sentence.text}});
  }
  return says(nlohmann::json{{"sentences", list}}.dump());
}

void ModelServer::script(std::vector<Reply> replies) {
  const std::scoped_lock lock(mutex_);
  script_.assign(replies.begin(), replies.end());
}

void ModelServer::set_models(std::vector<std::string> names) {
  const std::scoped_lock lock(mutex_);
  models_ = std::move(names);
}

std::vector<Request> ModelServer::requests() {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

std::vector<std::string> ModelServer::prompts() {
  std::vector<std::string> prompts;
  for (const Request& request : requests()) {
    const auto body = nlohmann::json::parse(request.body);
    std::string& prompt = prompts.emplace_back();
    for (const auto& message : body.at("messages")) {
      prompt += message.at("content").get<std::string>() + '\n';
    }
  }
  return prompts;
}

Reply ModelServer::answer(const Request& request) {
  const std::scoped_lock lock(mutex_);
  if (request.path == "/v1/models") {
    auto list = nlohmann::json::array();
    for (const std::string& name : models_) {
      list.push_back({{"id", name}});
    }
    return {.body = nlohmann::json{{"data", list}}.dump()};
  }
  if (request.path != "/v1/chat/completions" || request.method != "POST") {
    return {.status = 404, .body = R"({"error":{"message":"File Not Found","type":"not_found_error","code":404}})"};
  }
  requests_.push_back(request);
  Reply reply = script_.front();
  if (script_.size() > 1) {
    script_.pop_front();
  }
  return reply;
}

}  // namespace takeback::stand_in
