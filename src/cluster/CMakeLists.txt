find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
# The CMake file of Debian 12's libnats names a library that the package lacks.
pkg_check_modules(NATS REQUIRED IMPORTED_TARGET GLOBAL libnats)

takeback_layer(USES library PUBLIC Threads::Threads PRIVATE PkgConfig::NATS nlohmann_json::nlohmann_json)
