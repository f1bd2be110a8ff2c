# One doctest program for the folders that mirror app/, and Python tests that drive the real program.

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(alone|packages)/")
add_executable(skewlab_tests ${sources} ../packages/cpp/transforms.cpp)
target_include_directories(skewlab_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ../packages/cpp/include)
target_link_libraries(skewlab_tests PRIVATE skewlab_cli third_party::doctest third_party::png)
target_compile_definitions(skewlab_tests PRIVATE SKEWLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
skewlab_options(skewlab_tests)
set_target_properties(skewlab_tests PROPERTIES UNITY_BUILD_MODE GROUP)
set(folders ${sources})
list(TRANSFORM folders REPLACE ".*/([^/]+)/[^/]+$" "\\1")
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  file(GLOB group ${folder}/*.cpp)
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
endforeach()

if(CMAKE_CROSSCOMPILING)
  # The tests compile sooner so, and what they test is still optimised.
  target_compile_options(skewlab_tests PRIVATE -Og -Wa,-mbig-obj)
  return()  # tests/packages/test_windows_commands.py runs it.
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MSVC)
  target_compile_options(skewlab_tests PRIVATE -O1)  # For the same reason.
endif()

# Each of these links one library, with no more than that uses.
foreach(library engines export)
  add_executable(${library}_alone alone/${library}.cpp)
  target_link_libraries(${library}_alone PRIVATE skewlab_${library})
  skewlab_options(${library}_alone)
  set_target_properties(${library}_alone PROPERTIES UNITY_BUILD OFF)
endforeach()

# Mesa gives 4.5 when asked for 3.3, which would hide the use of anything newer.
set(environment MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330)
# GL drivers keep memory until exit, so leaks are looked for only where there is no driver.
set(with_driver ${environment} ASAN_OPTIONS=detect_leaks=0)
if(SKEWLAB_SANITIZE)
  list(APPEND with_driver SKEWLAB_SANITIZED=1)
endif()

foreach(folder IN LISTS folders)
  add_test(NAME ${folder} COMMAND skewlab_tests --source-file=*tests/${folder}/*)
  set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  if(folder MATCHES "^(gpu|export|ui)$")
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT "${with_driver}")
  else()
    set_tests_properties(${folder} PROPERTIES
      ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt)
  endif()
endforeach()
add_test(NAME pngsuite COMMAND skewlab_tests --no-skip --test-suite=pngsuite)
set_tests_properties(pngsuite PROPERTIES SKIP_REGULAR_EXPRESSION "SKEWLAB_PNGSUITE is not set")

file(GLOB scripts CONFIGURE_DEPENDS */test_*.py)
# scripts/test-packages runs these.
list(FILTER scripts EXCLUDE REGEX "/packages/[^/]*$")
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/([^/]+)/test_(.+)\\.py$" "\\1_\\2" name ${script})
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/python ${script})
  # unittest exits with 0 when it skips a test. A file with any skip is listed as skipped, unless it also fails.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${with_driver};SKEWLAB=$<TARGET_FILE:skewlab>"
                       SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=")
endforeach()
