#include "cli/reference/completion.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "app/settings.hpp"
#include "text/language.hpp"

namespace takeback::cli {
namespace {

struct Flag {
  std::string name;
  std::string_view help_key;
  bool takes_value = false;
  std::vector<std::string> choices{};
};

Flag flag_of(const Parameter& parameter) {
  return {std::string(parameter.name),
          parameter.help_key,
          parameter.arity != Arity::flag,
          {parameter.choices.begin(), parameter.choices.end()}};
}

Flag flag_of(const app::SettingSpec& spec) {
  Flag flag{spec.flag(), spec.help_key, true};
  if (spec.name == "lang") {
    flag.choices = text::languages();
  } else if (spec.name == "scheme") {
    flag.choices = {choices_of<review::Scheme>.begin(), choices_of<review::Scheme>.end()};
  }
  return flag;
}

/// A value without choices may well be a path, which is also what a shell assumes by itself.
Completion values_of(const Flag& flag, std::string_view prefix = "") {
  Completion values{.offers_files = flag.choices.empty()};
  for (const std::string& choice : flag.choices) {
    values.candidates.push_back({std::string(prefix) + choice});
  }
  return values;
}

/// Follows a command line word by word.
class Walk {
public:
  explicit Walk(std::span<const Command> commands) : subcommands_(commands) {}

  void pass(std::string_view word) {
    if (awaited_) {
      awaited_.reset();
    } else if (word.size() > 1 && word.starts_with('-')) {
      if (auto flag = find_flag(word); flag && flag->takes_value) {
        awaited_ = std::move(flag);
      }
    } else if (const auto named = std::ranges::find(subcommands_, word, &Command::name); named != subcommands_.end()) {
      parameters_ = named->parameters;
      subcommands_ = named->subcommands;
    } else {
      subcommands_ = {};
      ++values_given_;
    }
  }

  [[nodiscard]] Completion next(std::string_view typed) const {
    if (awaited_) {
      return values_of(*awaited_);
    }
    if (!typed.starts_with('-')) {
      Completion words = plain_words();
      if (!words.offers_files && words.candidates.empty()) {
        return names_of(own_flags());
      }
      return words;
    }
    if (const std::size_t equals = typed.find('='); equals != std::string_view::npos) {
      const auto flag = find_flag(typed.substr(0, equals));
      return flag && flag->takes_value ? values_of(*flag, typed.substr(0, equals + 1)) : Completion();
    }
    return names_of(all_flags());
  }

private:
  static Completion names_of(const std::vector<Flag>& flags) {
    Completion names;
    for (const Flag& flag : flags) {
      names.candidates.push_back({flag.name, flag.help_key});
    }
    return names;
  }

  [[nodiscard]] std::vector<Flag> own_flags() const {
    std::vector<Flag> flags;
    for (const Parameter& parameter : parameters_) {
      if (parameter.is_option()) {
        flags.push_back(flag_of(parameter));
      }
    }
    return flags;
  }

  [[nodiscard]] std::vector<Flag> all_flags() const {
    std::vector<Flag> flags = own_flags();
    flags.insert(flags.end(), {flag_of(json_flag), {"--help", "cli.help.help"}, {"--version", "cli.help.version"}});
    for (const app::SettingSpec& spec : app::setting_specs()) {
      if (spec.secrecy == app::Secrecy::open) {
        flags.push_back(flag_of(spec));
      }
    }
    return flags;
  }

  [[nodiscard]] std::optional<Flag> find_flag(std::string_view name) const {
    const std::vector<Flag> flags = all_flags();
    const auto found = std::ranges::find(flags, name, &Flag::name);
    return found == flags.end() ? std::nullopt : std::optional(*found);
  }

  [[nodiscard]] const Parameter* next_by_place() const {
    std::size_t place = 0;
    for (const Parameter& parameter : parameters_) {
      if (!parameter.is_option() && (place++ == values_given_ || parameter.repeats())) {
        return &parameter;
      }
    }
    return nullptr;
  }

  [[nodiscard]] Completion plain_words() const {
    Completion words;
    if (const Parameter* parameter = next_by_place()) {
      words = values_of(flag_of(*parameter));
      words.offers_files = parameter->name == "FILE";
    }
    for (const Command& command : subcommands_) {
      words.candidates.push_back({std::string(command.name), command.help_key});
    }
    return words;
  }

  std::span<const Command> subcommands_;
  std::span<const Parameter> parameters_;
  std::optional<Flag> awaited_;  ///< The flag whose value comes next.
  std::size_t values_given_ = 0;
};

}  // namespace

Completion complete(std::span<const Command> commands, std::span<const std::string> before, std::string_view typed) {
  Walk walk(commands);
  for (const std::string& word : before) {
    walk.pass(word);
  }
  Completion completion = walk.next(typed);
  std::erase_if(completion.candidates, [&](const Candidate& candidate) { return !candidate.word.starts_with(typed); });
  return completion;
}

}  // namespace takeback::cli
