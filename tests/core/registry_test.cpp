#include <atomic>
#include <thread>

#include "support.hpp"

namespace targetkit::testing {
namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): that it works before main() is the test.
const bool kIsRegisteredEarly = static_cast<bool>(registerTag("test/early", Config{{"tag", "nvidia/nvidia-a100"}}));

Config cpuWith(std::int64_t cores) { return {{"kind", "llvm"}, {"num-cores", cores}}; }

Kind hipKind() {
  return {
      .name = "hip",
      .deviceType = 10,
      .defaultKeys = {"hip", "gpu"},
      .options = {{.name = "mcpu"}, {.name = "lanes", .type = OptionType::integer, .defaultValue = 64}},
      .canonicalize = [](const Config& config) -> Result<Config> {
        if (!textOf(config.find("mcpu")).starts_with("gfx")) return Diagnostics::error(Code::invalidValue, "no gfx");
        return Config(config).set("feature.is_amd", true);
      },
  };
}

TEST_CASE("a tag can be added during static initialisation") {
  REQUIRE(kIsRegisteredEarly);
  CHECK(*target("test/early").attr("arch") == Value("sm_80"));
}

TEST_CASE("every built-in tag resolves") {
  const std::vector<std::string> names = listTagNames();
  CHECK(names.size() > 288);
  for (const std::string& name : names) {
    INFO(name);
    CHECK(getTag(name) == target(getTagConfig(name).value_or(Config())));
  }
}

TEST_CASE("a tag is added, overridden and removed") {
  const Target before = must(registerTag("test/cpu", cpuWith(2)));
  CHECK(codesOf(registerTag("test/cpu", cpuWith(4))) == Codes{"duplicate-tag"});
  CHECK(registerTag("test/cpu", cpuWith(4), Override::yes));
  CHECK(getTagConfig("test/cpu") == cpuWith(4));
  CHECK(*before.attr("num-cores") == Value(2));
  CHECK(must(unregisterTag("test/cpu")));
  CHECK(!must(unregisterTag("test/cpu")));
  CHECK(!getTag("test/cpu"));
}

TEST_CASE("a failed batch leaves nothing behind") {
  const std::vector<std::string> before = listTagNames();
  const TagMap tags{{"test/good", cpuWith(1)}, {"test/wrong", Config{{"tag", "test/absent"}}}};
  CHECK(codesOf(registerTags(tags)) == Codes{"unknown-tag"});
  CHECK(listTagNames() == before);
}

TEST_CASE("a user's kind gets defaults, option strings, tags and its canonicalizer") {
  REQUIRE(registerKind(hipKind()).empty());
  const Target gpu = target("hip -mcpu=gfx90a");
  CHECK(gpu.toString() ==
        R"({"kind":"hip","tag":"","keys":["hip","gpu"],"feature.is_amd":true,"lanes":64,"mcpu":"gfx90a"})");
  CHECK(codesOf(resolve(Config{{"kind", "hip"}, {"mcpu", "sm_80"}})) == Codes{"invalid-value"});
  CHECK(codesOf(registerKind(hipKind())) == Codes{"duplicate-kind"});

  CHECK(registerTag("test/hip", Config{{"kind", "hip"}, {"mcpu", "gfx942"}}));
  CHECK(codesOf(unregisterKind("hip")) == Codes{"in-use"});
  CHECK(must(unregisterTag("test/hip")));
  CHECK(must(unregisterKind("hip")));
  CHECK(gpu.kind().name == "hip");
}

TEST_CASE("threads read whole batches while others write", "[threads]") {
  constexpr int kRounds = 200;
  const auto pairOf = [](std::int64_t cores) { return TagMap{{"test/a", cpuWith(cores)}, {"test/b", cpuWith(cores)}}; };
  REQUIRE(registerTags(pairOf(1)).empty());

  // Catch2's assertions are for one thread only.
  std::atomic<int> faults = 0;
  const auto write = [&](int id) {
    for (int round = 1; round <= kRounds; ++round) {
      const std::string name = "thread" + std::to_string(id);
      faults += !registerTags(pairOf(round), Override::yes).empty();
      faults += !registerKind({.name = name}).empty();
      faults += !registerTag(name + "/tag", Config{{"kind", name}});
      faults += !unregisterTag(name + "/tag").value.value_or(false);
      faults += !unregisterKind(name).value.value_or(false);
    }
  };
  const auto read = [&] {
    for (int round = 0; round < kRounds; ++round) {
      const auto both = resolve(Config{{"tag", "test/a"}, {"host", "test/b"}});
      const Value* hostCores = both && both->host() ? both->host()->attr("num-cores") : nullptr;
      faults += hostCores == nullptr || *both->attr("num-cores") != *hostCores;
      faults += !resolve("raspberry-pi/4b-aarch64") || listKinds().empty();
    }
  };
  std::vector<std::thread> threads;
  for (int id = 0; id < 3; ++id) {
    threads.emplace_back(write, id);
    threads.emplace_back(read);
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(faults == 0);
  CHECK(must(unregisterTag("test/a")));
  CHECK(must(unregisterTag("test/b")));
}

}  // namespace
}  // namespace targetkit::testing
