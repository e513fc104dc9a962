#include "operations.hpp"

namespace targetkit::bindings {
namespace {

// What tools/generate writes into the package's source.
Config constants(const Request& /*request*/) {
  Config deviceTypes;
  for (const auto& [name, number] : kDeviceTypes) deviceTypes.add(name, number);
  List optionTypes;
  for (int type = 0; type <= static_cast<int>(OptionType::targetList); ++type)
    optionTypes.push_back(nameOf(static_cast<OptionType>(type)));

  Config config;
  config.add("codes", listOf(codeNames()))
      .add("deviceTypes", std::move(deviceTypes))
      .add("releases", listOf(Releases().list(), &Release::name));
  config.add("optionTypes", std::move(optionTypes)).add("tvm", kTvmVersion).add("llvm", kLlvmVersion);
  config.add("maxTextBytes", kMaxTextBytes).add("maxDepth", kMaxDepth);
  return Request::succeed(std::move(config));
}

Config parseRelease(const Request& request) {
  const auto release = Release::parse(request.arguments().text("name"));
  return Request::succeed(release ? Value(release->minor) : Value());
}

constexpr Operation kOperations[] = {
    {"constants", constants},
    {"parseRelease", parseRelease},
    {"listCpus", [](const Request& r) { return Request::succeed(listOf(listCpus(r.arguments().text("name")))); }},
    {"listCpuFeatures",
     [](const Request& r) { return Request::succeed(listOf(listCpuFeatures(r.arguments().text("name")))); }},
};

}  // namespace

std::span<const Operation> tableOperations() { return kOperations; }

}  // namespace targetkit::bindings
