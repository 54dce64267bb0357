# What `cmake --install` puts beside the program. The program writes its own manual page, in each of its languages.
install(TARGETS takeback)

set(completions "${PROJECT_SOURCE_DIR}/packaging/completions")
install(FILES "${completions}/takeback.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME takeback)
install(FILES "${completions}/takeback.zsh" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" RENAME _takeback)
install(FILES "${completions}/takeback.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")

if(CMAKE_CROSSCOMPILING)
  return()
endif()

file(GLOB catalogues CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/locales" "${PROJECT_SOURCE_DIR}/locales/*/manual.json")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue PARENT_PATH language)
  set(page "${PROJECT_BINARY_DIR}/takeback.${language}.1")
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:takeback>\" __manual --lang ${language}
                                OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
  string(REGEX REPLACE "^en/" "" folder "${language}/man1")
  install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/${folder}" RENAME takeback.1)
endforeach()
