# The build toolchain. tools/toolchain.mjs installs it in the user's cache folder.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - clang-tools=21
  - rapidjson=1.1.0.post20250205
  - catch2=3
  - cmake>=3.25
  - ninja
