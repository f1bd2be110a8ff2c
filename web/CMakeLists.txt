# The player and the playground. scripts/web runs this under Emscripten.

set(shared program/bridge.cpp program/no_installed_fonts.cpp program/pictures.cpp program/stand_ins.cpp)
set(player_sources program/player.cpp program/shown.cpp program/shown_figure.cpp program/shown_talk.cpp)
set(playground_sources program/playground.cpp program/file_chooser.cpp program/resource_pack.cpp)

if(NOT EMSCRIPTEN)
  # Never built: it gives clang-tidy their flags.
  add_library(skewlab_web OBJECT EXCLUDE_FROM_ALL ${shared} ${player_sources} ${playground_sources} line_table.cpp)
  target_link_libraries(skewlab_web PRIVATE skewlab_ui_shell)
  return()
endif()

find_program(ESBUILD esbuild REQUIRED)
find_program(XZ xz REQUIRED)
find_program(HOST_COMPILER NAMES c++ g++ clang++ REQUIRED)
set(dist ${PROJECT_BINARY_DIR}/dist)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS js/*)

add_custom_command(
  OUTPUT line_table.cpp
  COMMAND ${HOST_COMPILER} -std=c++20 -O2 ${here}/line_table.cpp -lunibreak -o line_table
  COMMAND ./line_table > line_table.cpp
  DEPENDS ${here}/line_table.cpp
  COMMENT "Asking libunibreak where lines may break")

# The player has only the shaders compiled in. Each page brings the rest of what it needs.
set(resource_source_dir ${CMAKE_CURRENT_BINARY_DIR}/resources)
set(resource_sources)
skewlab_embed_files(texts ${PROJECT_SOURCE_DIR}/shaders/*)

# The playground and the npm package share one file of the art and the fonts.
file(GLOB art CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/assets/art/*.png)
list(TRANSFORM art REPLACE "(.+)" "\\1=${PROJECT_SOURCE_DIR}/\\1")
set(packed ${art} ${SKEWLAB_FONT_FILES})
list(TRANSFORM packed REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE packed_files)
add_custom_command(
  OUTPUT ${dist}/playground/resources.bin
  COMMAND Python3::Interpreter ${here}/pack_resources.py ${dist}/playground/resources.bin ${packed}
  DEPENDS ${packed_files} pack_resources.py
  VERBATIM)

function(web_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name} ${shared} ${SKEWLAB_PIXEL_LOOPS} ${CMAKE_CURRENT_BINARY_DIR}/line_table.cpp ${ARG_SOURCES})
  target_include_directories(${name} PRIVATE program)
  target_link_libraries(${name} PRIVATE ${ARG_USES})
  target_link_options(${name} PRIVATE -Oz -flto -fwasm-exceptions -Wno-version-check --no-entry --js-library=${here}/js/imports.js
                      --js-library=${here}/js/resource_pack.js
                      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sMODULARIZE
                      -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_skewlab_call,_free
                      -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,stringToNewUTF8,UTF8ToString)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}-parts
                        OUTPUT_NAME emscripten-glue LINK_DEPENDS ${here}/js/imports.js)
endfunction()
web_program(player SOURCES ${player_sources} ${resource_sources} USES skewlab_player skewlab_gpu)
web_program(playground SOURCES ${playground_sources} USES skewlab_ui_shell)

# LZMA packs the player a fifth smaller than gzip does. Browsers cannot unpack it, so the LZMA SDK's decoder goes with it.
set(lzma LzmaLib.c LzmaDec.c Alloc.c)
list(TRANSFORM lzma PREPEND ${PROJECT_BINARY_DIR}/sources/lzma/C/)
add_custom_command(
  OUTPUT player-parts/unpacker.wasm
  COMMAND ${CMAKE_C_COMPILER} -O2 -w -Wno-version-check --no-entry -sMALLOC=emmalloc -sINITIAL_MEMORY=16MB
          -sEXPORTED_FUNCTIONS=_LzmaUncompress,_malloc ${lzma} -o player-parts/unpacker.wasm
  DEPENDS player
  VERBATIM)

set(bundle ${ESBUILD} --bundle --minify --target=es2022 --log-level=warning --loader:.css=text --loader:.lzma=base64
           --loader:.wasm=base64)
set(banner "/* skewlab ${PROJECT_VERSION}, with HarfBuzz, libdeflate, stb, glm, nlohmann/json, fast_float and Emscripten (MIT), \
utfcpp (BSL-1.0), the LZMA SDK (public domain) and FriBidi (LGPL-2.1). scripts/web in skewlab's source builds it again. */")
add_custom_command(
  OUTPUT ${dist}/skewlab-player.js
  COMMAND ${XZ} --format=lzma --lzma1=preset=9e,dict=4MiB,pb=0 --keep --force player-parts/emscripten-glue.wasm
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=player-parts ${bundle} --banner:js=${banner} ${here}/js/player.js
          --outfile=${dist}/skewlab-player.js
  DEPENDS player player-parts/unpacker.wasm ${scripts}
  VERBATIM)
add_custom_command(
  OUTPUT ${dist}/playground/playground.js
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=playground-parts ${bundle} --banner:js=${banner} ${here}/js/playground.js
          --outfile=${dist}/playground/playground.js
  COMMAND ${CMAKE_COMMAND} -E copy playground-parts/emscripten-glue.wasm ${dist}/playground/playground.wasm
  COMMAND ${CMAKE_COMMAND} -E copy ${here}/index.html ${dist}/playground/index.html
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/assets/art/jellyfish.svg ${dist}/playground/icon.svg
  DEPENDS playground ${scripts} index.html
  VERBATIM)
add_custom_target(dist-player DEPENDS ${dist}/skewlab-player.js)
add_custom_target(dist ALL DEPENDS ${dist}/playground/playground.js ${dist}/playground/resources.bin)
add_dependencies(dist dist-player)

# The licences of what is compiled in, as Debian's packages give them.
set(licences imgui harfbuzz fribidi libdeflate lzma)
list(TRANSFORM licences REPLACE "(.+)" "${PROJECT_BINARY_DIR}/sources/\\1/debian/copyright")
list(APPEND licences /usr/share/common-licenses/LGPL-2.1)
foreach(package fonts-inter fonts-mplus fonts-lmodern libstb-dev libglm-dev nlohmann-json3-dev libutfcpp-dev libfast-float-dev)
  file(GLOB licence /usr/share/doc/${package}/copyright)
  list(APPEND licences ${licence})
endforeach()
set(notices "")
foreach(licence IN LISTS licences)
  file(READ ${licence} text)
  string(APPEND notices "${text}\n\n")
endforeach()
file(WRITE ${dist}/NOTICES.txt "${notices}")
file(WRITE ${dist}/playground/NOTICES.txt "${notices}")
