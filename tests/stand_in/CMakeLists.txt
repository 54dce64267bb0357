find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)

add_library(stand_in_sites STATIC chesscom_site.cpp lichess_site.cpp loopback_server.cpp model_server.cpp
                                  site_json.cpp stand_in.cpp)
target_include_directories(stand_in_sites PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(stand_in_sites PUBLIC takeback_game
                                     PRIVATE nlohmann_json::nlohmann_json PkgConfig::microhttpd ZLIB::ZLIB)

add_library(stand_in_mail STATIC mail_server.cpp)
target_link_libraries(stand_in_mail PUBLIC test_support takeback_os nlohmann_json::nlohmann_json)

add_executable(stand_in main.cpp)
target_link_libraries(stand_in PRIVATE stand_in_sites takeback_pgn)
