# The command line as WebAssembly for Node. `scripts/web npm` builds it, and packages/release/npm.py packs it.

set(sources program/drawing.cpp program/graphics.cpp program/main.cpp)
if(NOT EMSCRIPTEN)
  # Never built: it gives clang-tidy their flags.
  add_library(skewlab_npm OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(skewlab_npm PRIVATE skewlab_cli)
  return()
elseif(NOT SKEWLAB_NPM)
  return()
endif()

include(Libraries.cmake)
# What the browser's build of the libraries leaves out.
set(more media/avif media/cairo media/color_space media/pixels media/svg_adapt media/svg_transforms media/svg_variables
         export/pdf_text export/formats/html export/formats/pdf)
list(TRANSFORM more REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/app/\\1.cpp")
set(web ${PROJECT_SOURCE_DIR}/web)
add_executable(program ${sources} ${more} ${web}/program/no_installed_fonts.cpp ${web}/program/resource_pack.cpp)
skewlab_options(program)
# Most of an SVG's time goes on its pictures. These take the place of the browser's copies, which are compiled to be small.
file(GLOB deflate ${PROJECT_BINARY_DIR}/sources/libdeflate/lib/*.c)
add_library(pixel_loops OBJECT ${SKEWLAB_PIXEL_LOOPS} ${deflate} ${PROJECT_SOURCE_DIR}/third_party/stb.cpp)
target_compile_options(pixel_loops PRIVATE -O3 -msimd128 -fno-lto -w)
target_link_libraries(pixel_loops PRIVATE skewlab_draw)
target_link_libraries(program PRIVATE pixel_loops skewlab_cli third_party::own_unibreak third_party::own_webp third_party::own_lcms
                      third_party::own_cairo)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/program/imports.js ${web}/js/resource_pack.js)
list(TRANSFORM imports PREPEND --js-library= OUTPUT_VARIABLE import_options)
target_link_options(program PRIVATE -O2 -flto -fwasm-exceptions -Wno-version-check --no-entry ${import_options}
                    -sENVIRONMENT=node -sNODERAWFS -sMODULARIZE -sWASM_ASYNC_COMPILATION=0 -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_skewlab_run,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV,stringToNewUTF8)
set_target_properties(program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/dist/npm LINK_DEPENDS "${imports}")
add_custom_target(dist-npm)
add_dependencies(dist-npm program dist)
