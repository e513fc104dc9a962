set(common -flto -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 -DNDEBUG)

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${binding_sources})
set(unused_types ${CMAKE_CURRENT_SOURCE_DIR}/unused_types.js)
target_link_libraries(core PRIVATE targetkit embind --js-library=${unused_types})
targetkit_warnings(core)

# Everything is built for size, except what `new Target(json)` runs.
target_compile_options(targetkit PUBLIC ${common} -Oz)
set(hot config/print config/value hardware/cpu_features hardware/cpu_table kinds/canonicalize_cpu kinds/kind read/json
        read/node resolve/convert resolve/fields resolve/resolver support/arena target/target_data)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
set_source_files_properties(${hot} TARGET_DIRECTORY targetkit PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(runtime.cpp slots.cpp PROPERTIES COMPILE_OPTIONS -Os)

set_target_properties(core PROPERTIES SUFFIX .mjs LINK_DEPENDS ${unused_types})
target_link_options(core PRIVATE ${common} -Oz -Wl,-O0 -Wl,-mllvm,-inline-threshold=5 -Wno-version-check
  # One synchronous module for every runtime. The package supplies the bytes, through instantiateWasm.
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32,HEAPF64 -sFILESYSTEM=0
  # No eval, for pages under a content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  # The default stack of 64 KiB overflows silently. This one holds the deepest spec in the deepest callback.
  -sSTACK_SIZE=1MB -sINITIAL_HEAP=1MB -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc)
