find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)

takeback_layer(USES base PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json)
takeback_embed(takeback_text FUNCTION takeback::text::locale_files HEADER text/locale_files.hpp
               FOLDER "${PROJECT_SOURCE_DIR}/locales" PATTERN "*.json")
