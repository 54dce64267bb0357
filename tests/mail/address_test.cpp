#include "mail/address.hpp"

#include <gmock/gmock.h>

namespace takeback::mail {
namespace {

TEST(Address, TakesThePlainFormsOfRealAddresses) {
  for (const char* const text : {"ann@example.org", "o'neil+chess@mail.example.org", "A.B-c_d@example.org", "a@host"}) {
    EXPECT_EQ(Address::parse(text).value().text(), text);
  }
  EXPECT_EQ(Address::parse("  Ann@Example.ORG\n").value().text(), "Ann@example.org");
  EXPECT_EQ(Address::parse("ann@bücher.example").value().text(), "ann@xn--bcher-kva.example");
}

TEST(Address, RefusesWhateverCouldAddAHeaderACommandOrARecipient) {
  using std::string_literals::operator""s;
  for (const std::string& text :
       {""s, "ann"s, "ann@"s, "@example.org"s, "ann@example.org\r\nBcc: eve"s, "ann\n@example.org"s,
        "ann@example.org, eve@example.org"s, "ann,eve@example.org"s, "ann@example.org> NOTIFY=NEVER"s,
        "\"ann\"@example.org"s, "ann..b@example.org"s, "ann@example..org"s, "ann@example.org."s, "ann@exa mple.org"s,
        "ann@example.org\0x"s, "änn@example.org"s, "ann@\xff.org"s, "=?utf-8?q?eve?=@example.org"s,
        std::string(65, 'a') + "@example.org"}) {
    EXPECT_FALSE(Address::parse(text)) << text;
  }
}

TEST(Mailbox, HasANameOrNone) {
  EXPECT_EQ(Mailbox::parse("coach@example.org").value().name, "");
  EXPECT_EQ(Mailbox::parse("\"Club, The\" <coach@example.org>").value().name, "Club, The");
  EXPECT_EQ(Mailbox::parse("Club <coach@example.org>").value().address.text(), "coach@example.org");
  EXPECT_FALSE(Mailbox::parse("Club <coach>"));
}

}  // namespace
}  // namespace takeback::mail
