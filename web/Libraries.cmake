# The targets of third_party/ for Emscripten: headers from the system, and sources from where scripts/web unpacks them.

# Without fused multiply-adds, the libraries too compute the same digits as elsewhere.
string(REPLACE "-Os" "-Oz" CMAKE_CXX_FLAGS_MINSIZEREL "${CMAKE_CXX_FLAGS_MINSIZEREL}")
add_compile_options(-fwasm-exceptions -ffp-contract=off -flto)

# web/program/ stands in for what the browser needs of these, and packages/npm/ compiles some of them.
set(SKEWLAB_NOT_IN_BROWSER "/(media/(avif|cairo|color_space|drawing|image|installed_fonts|pixels|svg_(adapt|transforms|variables))|\
draw/facet_sampler|gpu/context|export/(all_formats|color_table|pdf_text|formats/(gif|html|mp4|pdf|webp))|ui/dialogs/file_chooser|\
ui/shell/(main_loop|speaker_window|window)|cli/(graphics|play))\\.cpp$")

# Each program compiles these for itself: the browser's to be small, and Node's to be quick.
set(SKEWLAB_PIXEL_LOOPS ${PROJECT_SOURCE_DIR}/app/media/image.cpp ${PROJECT_SOURCE_DIR}/app/draw/facet_sampler.cpp)

include(cmake/FromSource.cmake)
use_host_headers(linebreak.h CLI)
include_directories(SYSTEM ${CMAKE_CURRENT_LIST_DIR}/include)
foreach(name unibreak glad webp fontconfig lcms cairo rsvg avif cgif gif freetype glfw cli11)
  add_library(third_party::${name} INTERFACE IMPORTED GLOBAL)
endforeach()

from_source(harfbuzz PACKAGE harfbuzz FILES src/harfbuzz-subset.cc INCLUDE src
            DEFINES HB_NO_MT HB_NO_AAT HB_NO_BUFFER_MESSAGE HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_GETENV
                    HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)
from_source(fribidi PACKAGE fribidi INCLUDE lib
            FILES lib/fribidi.c lib/fribidi-bidi*.c lib/fribidi-brackets.c lib/fribidi-mirroring.c lib/fribidi-run.c
            DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
from_source(deflate PACKAGE libdeflate FILES lib/*.c INCLUDE .)
from_source(imgui PACKAGE imgui FILES imgui*.cpp backends/imgui_impl_opengl3.cpp INCLUDE . backends
            DEFINES IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS)
