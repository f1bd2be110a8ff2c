# The targets of third_party/ for MinGW. scripts/windows fetches conda-forge's DLLs and Debian's sources.

set(conda ${PROJECT_BINARY_DIR}/conda/Library)
add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
add_compile_options(-ffp-contract=off)
# GNU ld takes minutes over this program, and cannot read what Rust makes for MSVC. GCC finds lld only through -B.
find_program(LLD ld.lld REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/linker)
file(CREATE_LINK ${LLD} ${PROJECT_BINARY_DIR}/linker/ld.lld SYMBOLIC)
add_link_options(-B${PROJECT_BINARY_DIR}/linker -fuse-ld=lld -static)
# As much as Linux gives a thread. The limits on nesting assume it.
add_link_options(LINKER:--stack,8388608)
set(CMAKE_SHARED_LIBRARY_PREFIX "")

include(cmake/FromSource.cmake)
include(third_party/Glad.cmake)
use_host_headers(CLI doctest freetype2 librsvg-2.0 gdk-pixbuf-2.0)

# from_conda(NAME [INCLUDE dir...] [LIBRARIES lib...])
function(from_conda name)
  cmake_parse_arguments(ARG "" "" "INCLUDE;LIBRARIES" ${ARGN})
  list(TRANSFORM ARG_INCLUDE PREPEND ${conda}/include/)
  list(TRANSFORM ARG_LIBRARIES REPLACE ".+" "${conda}/lib/\\0.lib")
  add_library(third_party::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(third_party::${name} INTERFACE ${conda}/include ${ARG_INCLUDE})
  target_link_libraries(third_party::${name} INTERFACE ${ARG_LIBRARIES})
endfunction()

from_conda(deflate LIBRARIES deflate)
from_conda(webp LIBRARIES libwebpdemux libwebp)
from_conda(lcms LIBRARIES lcms2)
from_conda(png LIBRARIES libpng16)
from_conda(fontconfig LIBRARIES fontconfig)
from_conda(cairo INCLUDE cairo)
target_compile_definitions(third_party::cairo INTERFACE SKEWLAB_CAIRO_FILE="cairo.dll")

# conda-forge's libfreetype has only the DLL, which lld can link with.
add_library(third_party::freetype INTERFACE IMPORTED GLOBAL)
target_include_directories(third_party::freetype INTERFACE ${host_headers}/freetype2)
target_link_libraries(third_party::freetype INTERFACE ${conda}/bin/freetype.dll)
target_include_directories(third_party::cairo INTERFACE ${host_headers}/freetype2)

# There is no libavif: see media/avif.cpp.
add_library(third_party::avif INTERFACE IMPORTED GLOBAL)
add_library(third_party::cli11 INTERFACE IMPORTED GLOBAL)
add_library(third_party::doctest INTERFACE IMPORTED GLOBAL)

from_source(harfbuzz PACKAGE harfbuzz FILES src/harfbuzz-subset.cc INCLUDE src DEFINES HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)
target_compile_options(third_party_harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -Wa,-mbig-obj)
# A DLL, as its licence asks that it can be replaced.
from_source(fribidi SHARED PACKAGE fribidi INCLUDE lib FILES lib/*.c EXCEPT "char-sets|deprecated"
            DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(third_party_fribidi PUBLIC FRIBIDI_LIB_STATIC)
set_target_properties(third_party_fribidi PROPERTIES OUTPUT_NAME fribidi)
from_source(unibreak PACKAGE libunibreak INCLUDE src FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c src/emojidef.c)
from_source(gif PACKAGE giflib INCLUDE . FILES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c)
from_source(cgif PACKAGE cgif INCLUDE inc FILES src/*.c)
from_source(imgui PACKAGE imgui FILES imgui*.cpp backends/imgui_impl_opengl3.cpp INCLUDE . backends
            DEFINES IMGUI_DISABLE_DEMO_WINDOWS)
target_link_libraries(third_party_imgui PRIVATE third_party::stb)
from_source(glfw PACKAGE glfw3 FILES src/*.c EXCEPT "/(cocoa|glx|linux|posix|wl|x11|xkb)_" INCLUDE include DEFINES _GLFW_WIN32)

add_subdirectory(packages/windows/librsvg)
