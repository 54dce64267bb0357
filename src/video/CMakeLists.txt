find_package(nlohmann_json REQUIRED)
takeback_layer(USES chess review os picture PRIVATE nlohmann_json::nlohmann_json)
