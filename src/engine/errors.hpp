#pragma once

#include <exception>
#include <utility>

#include "base/error.hpp"

namespace takeback::engine {

/// The engine is missing or broken, so no job can succeed until someone mends it.
class UnusableEngine : public base::Error {
public:
  explicit UnusableEngine(base::Message message) : Error(base::ErrorKind::unavailable, std::move(message)) {}
};

/// It died while starting, which may have been a kill from outside.
class EndedAtStart : public UnusableEngine {
public:
  using UnusableEngine::UnusableEngine;
};

/// The engine works, but not on this job: it crashed, hung, or gave no usable answer.
class SearchFailed : public base::Error {
public:
  explicit SearchFailed(base::Message message) : Error(base::ErrorKind::unavailable, std::move(message)) {}
};

/// The caller asked for the job to stop.
class Stopped : public std::exception {
public:
  [[nodiscard]] const char* what() const noexcept override { return "the engine's job was stopped"; }
};

}  // namespace takeback::engine
