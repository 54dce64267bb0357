# Each folder of src/ is a static library, and the build holds it to the rows above its own.
find_package(PkgConfig REQUIRED)

# Declares the rows, top first. Each is a list of folders separated by spaces.
macro(takeback_rows)
  set(TAKEBACK_FOLDERS "")
  foreach(row IN ITEMS ${ARGN})
    separate_arguments(folders UNIX_COMMAND "${row}")
    foreach(folder IN LISTS folders)
      set(TAKEBACK_ABOVE_${folder} ${TAKEBACK_FOLDERS})
    endforeach()
    list(APPEND TAKEBACK_FOLDERS ${folders})
  endforeach()
endmacro()

function(takeback_add_folders parent)
  cmake_path(ABSOLUTE_PATH parent)
  file(GLOB present CONFIGURE_DEPENDS RELATIVE "${parent}" "${parent}/*/CMakeLists.txt")
  foreach(folder IN LISTS TAKEBACK_FOLDERS)
    if("${folder}/CMakeLists.txt" IN_LIST present)
      add_subdirectory("${parent}/${folder}")
    endif()
  endforeach()
endfunction()

# takeback_layer([USES folder...] [PUBLIC library...] [PRIVATE library...])
# Builds the calling folder as the target takeback_FOLDER.
function(takeback_layer)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;PUBLIC;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  foreach(used IN LISTS arg_USES)
    if(NOT used IN_LIST TAKEBACK_ABOVE_${folder})
      message(FATAL_ERROR "src/${folder} may not use ${used}, which is not in a row above it")
    endif()
  endforeach()

  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DFOLDERS=${TAKEBACK_FOLDERS}"
            "-DALLOWED=${folder};${TAKEBACK_ABOVE_${folder}}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch includes.checked
    DEPENDS ${files}
    COMMENT "Checking the includes of src/${folder}"
    VERBATIM)

  add_library(takeback_${folder} STATIC ${files} includes.checked)
  list(TRANSFORM arg_USES PREPEND takeback_)
  target_include_directories(takeback_${folder} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(takeback_${folder} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
