find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)

takeback_tests(takeback_openings ICU::uc ICU::i18n nlohmann_json::nlohmann_json)
