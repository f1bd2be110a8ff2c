# Compiler settings, and the function that gives them to one of our targets.

if(NOT MSVC)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(SKEWLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SKEWLAB_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(skewlab_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise $<$<BOOL:${SKEWLAB_WERROR}>:/WX>)
  else()
    # Without fused multiply-adds, every build computes the same digits.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                           -ffp-contract=off $<$<BOOL:${SKEWLAB_WERROR}>:-Werror>)
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SKEWLAB_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target} PRIVATE third_party::glm)
  if(target STREQUAL "skewlab_base")
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map>
                              <memory> <optional> <span> <string> <unordered_map> <variant> <vector> <glm/glm.hpp>)
  else()
    target_precompile_headers(${target} REUSE_FROM skewlab_base)
  endif()
endfunction()
