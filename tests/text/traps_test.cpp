#include <algorithm>

#include <gmock/gmock.h>

#include "openings/trap_list.hpp"
#include "text/catalogue.hpp"
#include "text/entries.hpp"

namespace takeback::text {
namespace {

TEST(TrapTexts, EveryTrapHasANameAndATipAndNothingElseDoes) {
  std::vector<std::string> wanted;
  for (const openings::Trap& trap : openings::known_traps().traps()) {
    wanted.push_back(openings::trap_name(trap.id).key);
    wanted.push_back(openings::trap_tip(trap.id).key);
  }
  std::vector<std::string> written;
  for (const test::LocaleEntry& entry : test::locale_entries()) {
    if (entry.language == english && entry.key.starts_with("trap.")) {
      written.push_back(entry.key);
    }
  }
  std::ranges::sort(wanted);
  EXPECT_THAT(written, testing::ContainerEq(wanted));
}

}  // namespace
}  // namespace takeback::text
