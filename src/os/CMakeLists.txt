find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

takeback_layer(USES base PUBLIC Threads::Threads PRIVATE spdlog::spdlog)
