# One library a folder. Each includes only from those that it USES, and from theirs: tests/layout/ holds it to that.

# skewlab_library(FOLDER USES folder... [LINKS target...])
function(skewlab_library folder)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  string(REPLACE "/" "_" target skewlab_${folder})
  list(TRANSFORM ARG_USES REPLACE "/" "_")
  list(TRANSFORM ARG_USES PREPEND skewlab_)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${ARG_USES} ${ARG_LINKS})
  skewlab_options(${target})
endfunction()

find_package(Threads REQUIRED)

skewlab_library(base LINKS skewlab_resources third_party::json third_party::utfcpp third_party::fast_float
                Threads::Threads ${CMAKE_DL_LIBS})
skewlab_library(math LINKS third_party::glm)
skewlab_library(media USES base math LINKS third_party::stb third_party::webp third_party::deflate third_party::harfbuzz
                third_party::fribidi third_party::unibreak third_party::fontconfig third_party::lcms third_party::cairo
                third_party::rsvg third_party::avif)
skewlab_library(engines USES base math)
skewlab_library(menko USES math)
skewlab_library(scene USES media menko engines)
skewlab_library(draw USES media)
skewlab_library(figure USES scene draw)
skewlab_library(gpu USES draw LINKS third_party::glad $<TARGET_NAME_IF_EXISTS:third_party::egl>)
skewlab_library(editor USES figure)
skewlab_library(player USES editor)
skewlab_library(files USES editor)
skewlab_library(export USES player gpu LINKS third_party::cgif third_party::gif third_party::freetype)
skewlab_library(ui/widgets USES player gpu LINKS third_party::imgui)
skewlab_library(ui/dialogs USES ui/widgets files export)
skewlab_library(ui/panels USES ui/dialogs)
skewlab_library(ui/shell USES ui/panels LINKS third_party::glfw)
skewlab_library(cli USES ui/shell LINKS third_party::cli11)
target_compile_definitions(skewlab_cli PRIVATE SKEWLAB_VERSION="${PROJECT_VERSION}")

add_executable(skewlab cli/main.cpp)
target_link_libraries(skewlab PRIVATE skewlab_cli)
skewlab_options(skewlab)
