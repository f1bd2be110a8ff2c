# What the npm package has beyond the browser's libraries, from the sources that scripts/web unpacks.

from_source(own_unibreak PACKAGE libunibreak INCLUDE src FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c src/emojidef.c)
from_source(own_webp PACKAGE libwebp INCLUDE . src FILES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c
            EXCEPT "_(mips|msa|neon|sse)|[/_](enc|cost|ssim)|bit_writer|quant_levels_utils")
from_source(own_lcms PACKAGE lcms2 INCLUDE include FILES src/cms*.c EXCEPT "cms(cam02|cgats|ps2|sm)" DEFINES CMS_NO_PTHREADS)
target_compile_definitions(third_party_own_lcms PUBLIC CMS_NO_REGISTER_KEYWORD)

# cairo, for PDF alone, and what it needs. Their own builds would write these headers.
set(made ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(CONFIGURE OUTPUT ${made}/config.h CONTENT "")
file(CONFIGURE OUTPUT ${made}/cairo-features.h CONTENT "#define CAIRO_FEATURES_H
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_RECORDING_SURFACE 1
#define CAIRO_HAS_PDF_SURFACE 1
#define CAIRO_HAS_USER_FONT 1
#define CAIRO_HAS_FT_FONT 1
")
file(CONFIGURE OUTPUT ${made}/font_modules.h CONTENT "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
")
file(STRINGS ${PROJECT_BINARY_DIR}/sources/pixman/debian/changelog release LIMIT_COUNT 1)
string(REGEX MATCHALL "[0-9]+" release "${release}")
list(POP_FRONT release PIXMAN_VERSION_MAJOR PIXMAN_VERSION_MINOR PIXMAN_VERSION_MICRO)
configure_file(${PROJECT_BINARY_DIR}/sources/pixman/pixman/pixman-version.h.in ${made}/pixman-version.h)
include_directories(SYSTEM ${made})

from_source(own_zlib PACKAGE zlib INCLUDE . FILES adler32.c crc32.c deflate.c trees.c zutil.c inf*.c)
from_source(own_freetype PACKAGE freetype INCLUDE include
            FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c src/base/ftsynth.c
                  src/base/ftsystem.c src/base/ftfstype.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/psnames/psnames.c
                  src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c
            DEFINES FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<font_modules.h> FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_link_libraries(third_party_own_freetype PRIVATE third_party::own_zlib)
from_source(own_pixman PACKAGE pixman INCLUDE pixman FILES pixman/pixman*.c
            EXCEPT "-(arm-|mips-|mmx|sse|ssse|vmx|rvv|region\\.|timer|glyph)" DEFINES PACKAGE=pixman PIXMAN_NO_TLS)
from_source(own_cairo PACKAGE cairo INCLUDE src FILES src/cairo*.c
            EXCEPT "cairo-(xlib|xcb|quartz|script|ps-|svg-|tee|png|colr|surface-observer|time|image-mask|botor|fallback-comp|mask-comp|lzw)"
            DEFINES CAIRO_NO_MUTEX HAVE_STDINT_H HAVE_UINT64_T HAVE_C11_ATOMIC_PRIMITIVES HAVE_UNISTD_H HAVE_STRNDUP HAVE_GMTIME_R
                    SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8 SIZEOF_SIZE_T=4)
target_link_libraries(third_party_own_cairo PUBLIC third_party::own_freetype PRIVATE third_party::own_pixman third_party::own_zlib)
