find_package(CURL 7.87 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

takeback_layer(USES pgn PUBLIC Threads::Threads PRIVATE CURL::libcurl nlohmann_json::nlohmann_json)
