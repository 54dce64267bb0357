#include <cstdlib>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
  // Properties are seeded, so a failure can be repeated. Set RC_PARAMS to try other cases.
  setenv("RC_PARAMS", "seed=1", 0);  // NOLINT(concurrency-mt-unsafe): no other thread runs yet.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
