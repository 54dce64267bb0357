find_package(tomlplusplus REQUIRED)

takeback_layer(USES sources pgn files library lesson video tactics explain os engine store text llm mail prose cluster
               PRIVATE tomlplusplus::tomlplusplus)

find_package(nlohmann_json REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(takeback_app PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium)
