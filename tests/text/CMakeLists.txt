find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)

takeback_tests(ICU::uc nlohmann_json::nlohmann_json)
