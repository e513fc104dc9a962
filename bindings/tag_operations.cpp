#include "operations.hpp"

namespace targetkit::bindings {
namespace {

std::string_view nameIn(const Request& request) { return request.arguments().text("name"); }

template <typename T>
Config succeedWith(const std::optional<T>& value) {
  return Request::succeed(value ? Value(*value) : Value());
}

Config describe(const Request& request) {
  const auto description = describeTag(nameIn(request));
  if (!description) return Request::succeed({});
  constexpr const char* kSources[] = {"tvm", "targetkit", "user"};
  Config config;
  config.add("source", kSources[static_cast<int>(description->source)]);
  if (!description->note.empty()) config.add("note", description->note);
  return Request::succeed(std::move(config));
}

constexpr Operation kOperations[] = {
    {"listTagNames", [](const Request&) { return Request::succeed(listOf(listTagNames())); }},
    {"getTagConfig", [](const Request& r) { return succeedWith(getTagConfig(nameIn(r))); }},
    {"registerTag",
     [](const Request& r) { return r.reply(registerTag(nameIn(r), r.arguments()["config"], r.override())); }},
    {"registerTags", [](const Request& r) { return r.conclude(registerTags(r.options().tags, r.override())); }},
    {"unregisterTag", [](const Request& r) { return r.reply(unregisterTag(nameIn(r))); }},
    {"describeTag", describe},
    {"searchTags", [](const Request& r) { return Request::succeed(listOf(searchTags(nameIn(r)))); }},
    {"tagForDevice", [](const Request& r) { return succeedWith(tagForDevice(nameIn(r))); }},
};

}  // namespace

std::span<const Operation> tagOperations() { return kOperations; }

}  // namespace targetkit::bindings
