find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)

takeback_layer(USES api PUBLIC Threads::Threads PRIVATE PkgConfig::microhttpd ZLIB::ZLIB)
target_compile_definitions(takeback_http PRIVATE ZLIB_CONST)
takeback_embed(takeback_http FUNCTION takeback::http::openapi_text HEADER http/embedded.hpp
               FILE "${PROJECT_SOURCE_DIR}/api/openapi.json")

if(TAKEBACK_WEB_DIR)
  if(NOT EXISTS "${TAKEBACK_WEB_DIR}/index.html")
    message(WARNING "TAKEBACK_WEB_DIR (${TAKEBACK_WEB_DIR}) has no index.html, so the server will have no pages")
  endif()
  takeback_embed(takeback_http FUNCTION takeback::http::web_files HEADER http/embedded.hpp FOLDER "${TAKEBACK_WEB_DIR}")
else()
  include(WebApp)
  takeback_web_app("${PROJECT_BINARY_DIR}/web" "${CMAKE_CURRENT_BINARY_DIR}/web.built")
  takeback_embed(takeback_http FUNCTION takeback::http::web_files HEADER http/embedded.hpp
                 FOLDER "${PROJECT_BINARY_DIR}/web" MADE_WITH "${CMAKE_CURRENT_BINARY_DIR}/web.built")
endif()
