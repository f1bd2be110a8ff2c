# rsvg.dll, which draws SVG pictures: librsvg, and the Pango that sets their text. No package has either for Windows.

# GLib's headers come with conda-forge's DLLs, except this one. It is Linux's, with the sizes and names of Windows.
find_file(GLIB_CONFIG glibconfig.h PATHS /usr/lib/x86_64-linux-gnu/glib-2.0/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${GLIB_CONFIG} config)
function(on_windows pattern replacement)
  string(REGEX REPLACE "${pattern}" "${replacement}" config "${config}")
  set(config "${config}" PARENT_SCOPE)
endfunction()
on_windows("signed long " "signed long long ")
on_windows("(val##U?)L" "\\1LL")
on_windows("\"l([iu]?)\"" "\"ll\\1\"")
on_windows("(SIZEOF_LONG +)8" "\\14")
on_windows("(SIZE\tG_M..U?)LONG" "\\1INT64")
on_windows("\\((gu?)long\\) \\(([piu])\\)" "(\\1intptr) (\\2)")
on_windows("(LONG_TO_..\\(val\\)[^\n]*)64" "\\132")
on_windows("G_OS_UNIX" "G_OS_WIN32\n#define G_PLATFORM_WIN32")
on_windows("G_THREADS_IMPL_POSIX" "G_THREADS_IMPL_WIN32")
on_windows("typedef int GPid" "typedef void* GPid")
on_windows("#define (GLIB_HAVE_ALLOCA_H|G_VA_COPY_AS_ARRAY|G_HAVE_GNUC_VISIBILITY)[^\n]*" "")
file(CONFIGURE OUTPUT glibconfig.h CONTENT "${config}" @ONLY)

from_conda(rsvg INCLUDE glib-2.0)
target_include_directories(third_party::rsvg INTERFACE ${CMAKE_CURRENT_BINARY_DIR} ${host_headers}/librsvg-2.0
                           ${host_headers}/gdk-pixbuf-2.0)
target_compile_definitions(third_party::rsvg INTERFACE SKEWLAB_RSVG_FILE="rsvg.dll")

# Pango finds fonts through fontconfig, as it does on Linux.
set(pango ${PROJECT_BINARY_DIR}/sources/pango1.0/pango)
file(STRINGS ${pango}/pango.h pango_headers REGEX "^#include <pango/")
list(TRANSFORM pango_headers REPLACE "#include <pango/(.*)>" "${pango}/\\1")
list(FILTER pango_headers EXCLUDE REGEX "enum-types|features")
find_program(MKENUMS glib-mkenums REQUIRED)
foreach(made pango-enum-types.c pango-enum-types.h)
  add_custom_command(OUTPUT pango/${made} VERBATIM
    COMMAND ${MKENUMS} --template ${pango}/${made}.template --output pango/${made} ${pango_headers})
endforeach()
file(CONFIGURE OUTPUT config.h CONTENT "#include <pango/pango-features.h>\n")
file(CONFIGURE OUTPUT pango/pango-features.h CONTENT "#define PANGO_VERSION_MAJOR 1
#define PANGO_VERSION_MINOR 50
#define PANGO_VERSION_MICRO 0
#define PANGO_VERSION_STRING \"1.50\"
")
from_source(pango PACKAGE pango1.0 INCLUDE . pango FILES pango/*.c pango/json/*.c
            EXCEPT "/break-|scanner|coretext|win32|xft|trace"
            DEFINES PANGO_COMPILATION PANGO_ENABLE_BACKEND PANGO_ENABLE_ENGINE PANGO_BINARY_AGE=5000 HAVE_CAIRO_FREETYPE
                    HAVE_FCWEIGHTFROMOPENTYPEDOUBLE SYSCONFDIR="" LIBDIR="" G_LOG_DOMAIN="Pango")
target_sources(third_party_pango PRIVATE pango/pango-enum-types.c pango/pango-enum-types.h)
target_include_directories(third_party_pango PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/pango)
target_compile_options(third_party_pango PRIVATE -Os)
from_conda(glib LIBRARIES glib-2.0 gobject-2.0 gio-2.0 cairo cairo-gobject xml2)
target_link_libraries(third_party_pango PUBLIC third_party::glib third_party::rsvg third_party::cairo third_party::fontconfig
                      third_party::freetype third_party::harfbuzz third_party::fribidi)

add_library(rsvg SHARED msvc.c rsvg.def)
target_link_libraries(rsvg PRIVATE ${PROJECT_BINARY_DIR}/librsvg.lib third_party::pango ntdll userenv ws2_32)
