#include "mail/mime_body.hpp"

#include <new>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace takeback::mail {
namespace {

/// With valid arguments, these calls of libcurl fail only for want of memory.
void require_memory(bool has_worked) {
  if (!has_worked) {
    throw std::bad_alloc();
  }
}

curl_mimepart* add_part(curl_mime* parent, const char* type, const char* encoding) {
  curl_mimepart* const part = curl_mime_addpart(parent);
  require_memory(curl_mime_type(part, type) == CURLE_OK && curl_mime_encoder(part, encoding) == CURLE_OK);
  return part;
}

curl_mimepart* add_image(curl_mime* parent, const Image& image, std::size_t number) {
  curl_mimepart* const part = add_part(parent, "image/png", "base64");
  const std::string id = fmt::format("Content-ID: <{}>", image.id);
  const std::string disposition = fmt::format("Content-Disposition: inline; filename=\"board-{}.png\"", number);
  curl_slist* const headers = curl_slist_append(curl_slist_append(nullptr, id.c_str()), disposition.c_str());
  require_memory(headers != nullptr && curl_mime_headers(part, headers, /*take_ownership=*/1) == CURLE_OK);
  return part;
}

std::string with_crlf(std::string_view text) {
  std::string lines;
  for (const char sign : text) {
    lines.append(sign == '\n' ? "\r" : "").push_back(sign);
  }
  return lines;
}

}  // namespace

MimeBody::MimeBody(const Letter& letter, std::function<void()> before_end) : before_end_(std::move(before_end)) {
  fill(add_part(root_.get(), "text/plain; charset=utf-8", "quoted-printable"), with_crlf(letter.text), false);

  Mime related = new_mime();
  fill(add_part(related.get(), "text/html; charset=utf-8", "quoted-printable"), letter.html, letter.images.empty());
  for (std::size_t number = 1; const Image& image : letter.images) {
    fill(add_image(related.get(), image, number), image.png, number == letter.images.size());
    ++number;
  }
  curl_mimepart* const holder = add_part(root_.get(), "multipart/related; type=\"text/html\"", nullptr);
  require_memory(curl_mime_subparts(holder, related.release()) == CURLE_OK);
}

void MimeBody::rethrow() const {
  if (objection_) {
    std::rethrow_exception(objection_);
  }
}

MimeBody::Mime MimeBody::new_mime() {
  Mime mime(curl_mime_init(nullptr), &curl_mime_free);
  require_memory(mime != nullptr);
  return mime;
}

std::size_t MimeBody::read_last_part(char* buffer, std::size_t /*one*/, std::size_t size, void* self) noexcept {
  MimeBody& body = *static_cast<MimeBody*>(self);
  if (!body.has_reached_end_ && !body.objection_) {
    try {
      body.before_end_();
      body.has_reached_end_ = true;
    } catch (...) {
      body.objection_ = std::current_exception();
    }
  }
  if (body.objection_) {
    return CURL_READFUNC_ABORT;
  }
  const std::size_t copied = body.last_part_.copy(buffer, size, body.bytes_read_);
  body.bytes_read_ += copied;
  return copied;
}

void MimeBody::fill(curl_mimepart* part, std::string bytes, bool is_last) {
  if (!is_last) {
    require_memory(curl_mime_data(part, bytes.data(), bytes.size()) == CURLE_OK);
    return;
  }
  last_part_ = std::move(bytes);
  // Without a length, libcurl asks even for an empty part.
  require_memory(curl_mime_data_cb(part, -1, &read_last_part, nullptr, nullptr, this) == CURLE_OK);
}

}  // namespace takeback::mail
