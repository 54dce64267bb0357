#pragma once

#include <string>
#include <string_view>

namespace takeback::mail {

std::string to_base64(std::string_view bytes);

/// 128 random bits as hexadecimal digits, for ids that must be unique in the world.
std::string random_token();

/// Valid UTF-8 in which every control character, line break and change of writing direction has become a space.
std::string on_one_line(std::string_view text);

}  // namespace takeback::mail
