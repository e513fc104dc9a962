#include <emscripten/em_js.h>

#include "exchange.hpp"
#include "operations.hpp"
#include "support/format.hpp"

// clang-format off
// The reply holds the question. The answer is in the input, and its length is returned.
EM_JS(int, askCanonicalizer, (), { return Module["onCanonicalize"](); });
// clang-format on

namespace targetkit::bindings {
namespace {

Result<Config> canonicalizeInJavaScript(std::int64_t id, const Config& config) {
  const InputGuard guard;
  setReply(Config().add("id", id).add("config", config));
  const int answerBytes = askCanonicalizer();
  const Value answer = decode(input(0, answerBytes));
  const Fields fields(answer);
  if (!fields["thrown"].isNull()) return Diagnostics::error(Code::invalidValue, std::string(fields.text("thrown")));
  if (const auto* result = fields["returned"].as<Config>()) return *result;
  return Diagnostics::error(Code::invalidValue, format("its canonicalizer must return a config, but returned {}",
                                                       {fields["returned"].typeName()}));
}

Config addKind(const Request& request) {
  const Fields fields = request.arguments();
  Kind kind;
  kind.name = fields.text("name");
  kind.deviceType = fields.integer("deviceType").value_or(0);
  for (const Value& key : fields.items("defaultKeys")) kind.defaultKeys.emplace_back(textOf(&key));
  kind.externalCodegen = fields.flag("externalCodegen");
  if (const auto* attributes = fields["attributes"].as<Config>()) kind.attributes = *attributes;
  if (const auto id = fields.integer("canonicalizer")) {
    kind.canonicalize = [id = *id](const Config& config) { return canonicalizeInJavaScript(id, config); };
  }
  for (const Value& item : fields.items("options")) {
    const Fields given(item);
    Option& option = kind.options.emplace_back();
    option.name = given.text("name");
    option.type = static_cast<OptionType>(given.integer("type").value_or(0));
    option.defaultValue = given["default"];
    option.description = given.text("description");
    option.releases = Releases::between(releaseOf(given, "since").value_or(kFirstRelease).minor,
                                        releaseOf(given, "until").value_or(kMain).minor);
  }
  return request.conclude(registerKind(std::move(kind), request.override()));
}

void addReleases(Config& config, Releases releases) {
  config.add("since", releases.first().name());
  if (releases.last() != kMain) config.add("until", releases.last().name());
}

Config describeKind(const Request& request) {
  const auto kind = getKind(request.arguments().text("name"));
  if (!kind) return Request::succeed({});
  Config options;
  for (const Option& option : kind->options) {
    const Releases releases = option.releases & kind->releases;
    if (releases.empty()) continue;
    Config entry;
    entry.add("type", nameOf(option.type));
    if (!option.defaultValue.isNull()) entry.add("default", option.defaultValue);
    if (!option.description.empty()) entry.add("description", option.description);
    addReleases(entry, releases);
    options.add(option.name, std::move(entry));
  }
  Config config;
  config.add("name", kind->name).add("deviceType", kind->deviceType).add("defaultKeys", listOf(kind->defaultKeys));
  config.add("options", std::move(options))
      .add("externalCodegen", kind->externalCodegen)
      .add("attributes", kind->attributes);
  addReleases(config, kind->releases);
  return Request::succeed(encode(std::move(config)));
}

constexpr Operation kOperations[] = {
    {"listKinds", [](const Request& r) { return Request::succeed(listOf(listKinds(r.arguments().flag("retired")))); }},
    {"getKind", describeKind},
    {"registerKind", addKind},
    {"unregisterKind", [](const Request& r) { return r.reply(unregisterKind(r.arguments().text("name"))); }},
};

}  // namespace

std::span<const Operation> kindOperations() { return kOperations; }

}  // namespace targetkit::bindings
