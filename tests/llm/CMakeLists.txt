find_package(nlohmann_json REQUIRED)

takeback_tests(stand_in_sites nlohmann_json::nlohmann_json)
