# cmake --install and, on Linux, a Debian package through CPack.

include(GNUInstallDirs)
install(TARGETS skewlab)
install(FILES docs/skewlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The manual links to these.
install(DIRECTORY assets/scenes assets/styles DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)

# If scripts/web has built it.
install(FILES build-web/dist/skewlab-player.js build-web/dist/NOTICES.txt DESTINATION share/skewlab OPTIONAL)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

install(FILES assets/skewlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/art/jellyfish.svg RENAME skewlab.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# For the archive that scripts/release makes. With its own C++ library inside, it leaves the system's to the GL driver.
add_executable(skewlab_portable EXCLUDE_FROM_ALL app/cli/main.cpp)
target_link_libraries(skewlab_portable PRIVATE skewlab_cli)
target_link_options(skewlab_portable PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
list(JOIN SKEWLAB_LAZY_FILES "\n" lazy_files)
file(CONFIGURE OUTPUT lazy-libraries.txt CONTENT "${lazy_files}\n")

# The licences of what is compiled in, as Debian's packages give them. Shared libraries bring their own.
foreach(package fonts-inter fonts-mplus fonts-lmodern libimgui-dev libstb-dev libglm-dev nlohmann-json3-dev libcli11-dev
        python3-glad libutfcpp-dev libfast-float-dev)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "skewlab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "See, explain and illustrate transforms")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A playground for skew, rotation and scale that also gives talks and makes figures.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libgl1-mesa-dri")
foreach(file IN LISTS SKEWLAB_LAZY_FILES)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE owner ERROR_QUIET)
  if(owner MATCHES "^([^:]+):")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${CMAKE_MATCH_1}")
  endif()
endforeach()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, poppler-utils, xclip | wl-clipboard, libglm-dev")
include(CPack)
