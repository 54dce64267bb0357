#include "report/sentence.hpp"

#include <cmath>

#include "base/strings.hpp"

namespace takeback::report {

Sentence verbatim(std::string_view text) { return {"report.verbatim", {{"text", text}}}; }

std::string motif_key(tactics::Motif motif) {
  std::string key;
  for (const char letter : base::name_of(motif)) {
    if (base::is_upper(letter) || base::is_digit(letter)) {
      key += '_';
    }
    key += base::to_lower(letter);
  }
  return key;
}

Sentence motif_name(tactics::Motif motif) { return {"motif." + motif_key(motif)}; }

Sentence needs(int count, Sample sample) {
  return Sentence("report.needs").naming("more", word("more", sample, {{"count", count}}));
}

double per_hundred(double rate) { return std::round(rate * 1000) / 10; }

}  // namespace takeback::report
