# Puts files inside the program. The assembler copies the bytes, so size costs no compile time.
#
#   takeback_embed(target FUNCTION namespace::name HEADER header FILE file)
#     defines  std::string_view name();
#   takeback_embed(target FUNCTION namespace::name HEADER header FOLDER folder [PATTERN glob] [MADE_WITH file])
#     defines  std::span<const base::EmbeddedFile> name();  sorted by path, subfolders included
#
# HEADER declares the function. For a folder that the build itself fills, MADE_WITH names an output of that step.
function(takeback_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;HEADER;FILE;FOLDER;PATTERN;MADE_WITH" "")
  if(NOT arg_PATTERN)
    set(arg_PATTERN "*")
  endif()
  string(MAKE_C_IDENTIFIER "${arg_FUNCTION}" symbol)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp")

  if(arg_FILE)
    cmake_path(ABSOLUTE_PATH arg_FILE NORMALIZE)
    set(inputs "${arg_FILE}")
  elseif(arg_MADE_WITH)
    set(inputs "${arg_MADE_WITH}")
  else()
    cmake_path(ABSOLUTE_PATH arg_FOLDER NORMALIZE)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${arg_FOLDER}/${arg_PATTERN}")
    # Removing a file makes nothing newer, except this list.
    file(CONFIGURE OUTPUT "${source}.inputs" CONTENT "@inputs@" @ONLY)
    list(APPEND inputs "${source}.inputs")
  endif()

  set(generator "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${source}" "-DFUNCTION=${arg_FUNCTION}" "-DHEADER=${arg_HEADER}"
            "-DFILE=${arg_FILE}" "-DFOLDER=${arg_FOLDER}" "-DPATTERN=${arg_PATTERN}" -P "${generator}"
    DEPENDS ${inputs} "${generator}"
    COMMENT "Embedding ${arg_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
