find_package(nlohmann_json REQUIRED)
find_package(SQLiteCpp REQUIRED)

takeback_layer(USES library PRIVATE SQLiteCpp nlohmann_json::nlohmann_json)
takeback_embed(takeback_store FUNCTION takeback::store::migrations HEADER store/migrations.hpp FOLDER migrations)
