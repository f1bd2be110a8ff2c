# What makes the program a Windows one, and the folder that is zipped: cmake --install fills it.

set(here ${CMAKE_CURRENT_SOURCE_DIR})
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(art ${PROJECT_SOURCE_DIR}/assets/art/jellyfish.svg)
set(draw_icons)
foreach(side 16 24 32 48 256)
  list(APPEND draw_icons COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} ${art} -o icon-${side}.png)
endforeach()
add_custom_command(OUTPUT skewlab.ico ${draw_icons} DEPENDS ${art} VERBATIM
  COMMAND ${ICOTOOL} --create -o skewlab.ico icon-16.png icon-24.png icon-32.png icon-48.png --raw=icon-256.png)

configure_file(skewlab.rc.in skewlab.rc @ONLY)
add_library(skewlab_icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/skewlab.rc skewlab.ico)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/skewlab.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/skewlab.ico;${here}/skewlab.manifest")

target_link_libraries(skewlab PRIVATE skewlab_icon)
set_target_properties(skewlab PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(skewlab rsvg)
if(SKEWLAB_TESTS)
  target_link_libraries(skewlab_tests PRIVATE skewlab_icon)
endif()

add_executable(skewlab_console console.cpp)
set_target_properties(skewlab_console PROPERTIES OUTPUT_NAME skewlab SUFFIX .com ARCHIVE_OUTPUT_NAME console)
target_compile_options(skewlab_console PRIVATE -Wall -Wextra)

install(TARGETS skewlab skewlab_console rsvg third_party_fribidi RUNTIME DESTINATION .)
install(FILES README.txt DESTINATION .)
# fontconfig looks for its settings in this folder beside the program.
install(FILES fonts.conf DESTINATION etc/fonts)
