pkg_check_modules(DRAWING REQUIRED cairo pangocairo librsvg-2.0>=2.46)

takeback_layer(USES chess PRIVATE ${DRAWING_LINK_LIBRARIES})
target_include_directories(takeback_picture SYSTEM PRIVATE ${DRAWING_INCLUDE_DIRS})
takeback_embed(takeback_picture FUNCTION takeback::picture::piece_drawings HEADER picture/piece_drawings.hpp
               FOLDER "${PROJECT_SOURCE_DIR}/data/pieces" PATTERN "*.svg")
