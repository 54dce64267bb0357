#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string>

#include "mail/message.hpp"
#include "net/curl.hpp"

namespace takeback::mail {

/// A letter's text, and its HTML with the images, as the parts of a multipart/alternative that libcurl encodes.
class MimeBody {
public:
  /// `before_end` is called once, before libcurl gets the last part. If it throws, the transfer is aborted.
  MimeBody(const Letter& letter, std::function<void()> before_end);
  MimeBody(const MimeBody&) = delete;
  MimeBody& operator=(const MimeBody&) = delete;
  ~MimeBody() = default;

  [[nodiscard]] curl_mime* get() const { return root_.get(); }

  /// Until then, the server cannot have the whole mail.
  [[nodiscard]] bool has_reached_end() const { return has_reached_end_; }
  /// Throws what `before_end` threw, if anything.
  void rethrow() const;

private:
  using Mime = std::unique_ptr<curl_mime, decltype(&curl_mime_free)>;

  static Mime new_mime();
  static std::size_t read_last_part(char* buffer, std::size_t one, std::size_t size, void* self) noexcept;
  void fill(curl_mimepart* part, std::string bytes, bool is_last);

  std::function<void()> before_end_;
  std::exception_ptr objection_;
  bool has_reached_end_ = false;
  std::string last_part_;
  std::size_t bytes_read_ = 0;
  Mime root_ = new_mime();
};

}  // namespace takeback::mail
