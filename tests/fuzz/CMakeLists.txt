# Configure with -fsanitize=fuzzer-no-link in CMAKE_CXX_FLAGS, as run.mjs does, so that the core is covered too.
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE targetkit)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  targetkit_warnings(fuzz_${name})
endforeach()
