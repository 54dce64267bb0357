# Fails if one of FILES includes a header from one of FOLDERS that is not ALLOWED.
# Linking alone would not notice the use of an inline function or a type.
cmake_minimum_required(VERSION 3.25)

foreach(file IN LISTS FILES)
  file(STRINGS "${file}" includes REGEX "^#include \"[a-z]+/")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "^#include \"([a-z]+)/.*" "\\1" folder "${include}")
    if(folder IN_LIST FOLDERS AND NOT folder IN_LIST ALLOWED)
      message(SEND_ERROR "${file}: ${include} reaches into a folder that is not in a row above")
    endif()
  endforeach()
endforeach()
