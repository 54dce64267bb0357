find_package(nlohmann_json REQUIRED)

takeback_layer(USES pgn net PRIVATE nlohmann_json::nlohmann_json)
