# One libFuzzer program a parser: see scripts/fuzz. Any other sanitised build only compiles them, to keep them true.

foreach(name scene transform path expression tex exif bundle)
  if(SKEWLAB_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE skewlab_figure)
  skewlab_options(fuzz_${name})
endforeach()
