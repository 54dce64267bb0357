takeback_layer(USES chess game)
takeback_embed(takeback_openings FUNCTION takeback::openings::table_text HEADER openings/table_text.hpp
               FILE "${PROJECT_SOURCE_DIR}/data/openings.tsv")
takeback_embed(takeback_openings FUNCTION takeback::openings::traps_text HEADER openings/trap_list.hpp
               FILE "${PROJECT_SOURCE_DIR}/data/traps.txt")
