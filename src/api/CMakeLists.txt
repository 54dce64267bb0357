find_package(nlohmann_json REQUIRED)

takeback_layer(USES app text PUBLIC nlohmann_json::nlohmann_json)
