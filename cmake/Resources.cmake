# Compiles shaders, art, built-in scenes and fonts into the program: see app/platform/resources.hpp.

set(resource_source_dir ${PROJECT_BINARY_DIR}/resources)
set(resource_sources)

# Makes skewlab::embedded::GROUP() from NAME=PATH pairs.
function(skewlab_embed group)
  set(paths ${ARGN})
  list(TRANSFORM paths REPLACE "^[^=]*=(.*)$" "\\1")
  set(output ${resource_source_dir}/${group}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/cmake/embed.py ${output} ${group} ${ARGN}
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/embed.py
    COMMENT "Embedding ${group}"
    VERBATIM)
  set(resource_sources ${resource_sources} ${output} PARENT_SCOPE)
endfunction()

function(skewlab_embed_files group)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(pairs)
  foreach(name IN LISTS names)
    list(APPEND pairs ${name}=${PROJECT_SOURCE_DIR}/${name})
  endforeach()
  skewlab_embed(${group} ${pairs})
  set(resource_sources ${resource_sources} PARENT_SCOPE)
endfunction()

skewlab_embed_files(texts shaders/* assets/scenes/*.json assets/styles/*.json)
# WebAssembly gets these from a file: see web/CMakeLists.txt.
if(NOT EMSCRIPTEN)
  skewlab_embed_files(art assets/art/*.png)
  skewlab_embed(fonts ${SKEWLAB_FONT_FILES})
endif()

add_library(skewlab_resources STATIC ${resource_sources})
target_include_directories(skewlab_resources PRIVATE ${PROJECT_SOURCE_DIR}/app)
