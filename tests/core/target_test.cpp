#include <memory>
#include <thread>
#include <unordered_set>

#include "support.hpp"

namespace targetkit::testing {
namespace {

TEST_CASE("a typed getter gives the attribute, the fallback, or wrong-type") {
  const Target gpu = target("nvidia/nvidia-a100");
  CHECK(must(gpu.getAttr("arch", "")) == Value("sm_80"));
  CHECK(must(gpu.getAttr("model", "none")) == Value("none"));
  CHECK(codesOf(gpu.getAttr("arch", 0)) == Codes{"wrong-type"});
  CHECK(gpu.attr("model") == nullptr);
  CHECK(gpu.hasKey("gpu"));
  CHECK(!gpu.hasKey("cpu"));
}

TEST_CASE("features and vector widths follow the CPU") {
  const Target cpu = target("llvm -mtriple=aarch64-linux-gnu -mcpu=cortex-a76");
  CHECK(*cpu.feature("has_dotprod") == Value(true));
  CHECK(cpu.hasCpuFeature("neon"));
  CHECK(!cpu.hasCpuFeature("sve"));
  CHECK(cpu.vectorBits() == 128);
}

TEST_CASE("equal targets share a hash, however they were written") {
  const std::unordered_set<Target> targets{
      target("cuda -arch=sm_80"),
      target(Config{{"arch", "sm_80"}, {"kind", "cuda"}, {"thread_warp_size", 32}}),
      target("cuda -arch=sm_90"),
      target("cuda -arch=sm_80 -host=llvm"),
  };
  CHECK(targets.size() == 3);
}

TEST_CASE("reconcileHost makes a target and its host agree") {
  const Target bare = target("cuda");
  const Target llvm = target("llvm");
  const Target c = target("c");
  const Target hosted = must(bare.withHost(llvm));
  CHECK(hosted.withoutHost() == bare);

  CHECK(must(reconcileHost(bare, std::nullopt)).host == std::nullopt);
  CHECK(must(reconcileHost(bare, llvm)).target == hosted);
  CHECK(must(reconcileHost(hosted, std::nullopt)).host == llvm);
  CHECK(must(reconcileHost(hosted, c)).host == c);
  CHECK(must(reconcileHost(hosted, c)).target.host() == c);
}

TEST_CASE("a target prints in three forms") {
  const Target cpu = target(Config{{"kind", "llvm"}, {"mcpu", "skylake"}, {"fast-math", true}});
  CHECK(cpu.toString() == R"({"kind":"llvm","tag":"","keys":["cpu"],"fast-math":true,"mcpu":"skylake"})");
  CHECK(cpu.toPython() == R"({"kind": "llvm", "tag": "", "keys": ["cpu"], "fast-math": True, "mcpu": "skylake"})");
  CHECK(must(cpu.toOptionString()) == "llvm -keys=cpu -fast-math=1 -mcpu=skylake");
}

TEST_CASE("scopes nest, and close when they are destroyed") {
  CHECK(codesOf(TargetScope::required()) == Codes{"no-scope"});
  {
    const TargetScope outer(target("llvm"));
    {
      const TargetScope inner(target("cuda"));
      CHECK(TargetScope::current() == target("cuda"));
    }
    CHECK(must(TargetScope::required()) == target("llvm"));
  }
  CHECK(!TargetScope::current());
}

TEST_CASE("a scope that closes early leaves the inner one open") {
  auto outer = std::make_unique<TargetScope>(target("llvm"));
  auto inner = std::make_unique<TargetScope>(target("cuda"));
  outer.reset();
  CHECK(TargetScope::current() == target("cuda"));
  inner.reset();
  CHECK(!TargetScope::current());
}

TEST_CASE("a scope belongs to its thread") {
  const TargetScope scope(target("llvm"));
  bool isSeen = true;
  std::thread([&isSeen] { isSeen = TargetScope::current().has_value(); }).join();
  CHECK(!isSeen);
}

TEST_CASE("ranges count bytes, and fixes apply to them") {
  const std::string text = R"({"kind": "llvm", "model": "é", "mcpu": "Skylake"})";
  const Diagnostics diagnostics = validate(text).diagnostics;
  REQUIRE(codesOf(diagnostics) == Codes{"unknown-cpu"});
  CHECK(diagnostics[0].range.value_or(Range()).start == text.find("Skylake"));
  CHECK(applyFixes(text, diagnostics, Fixes::all) == R"({"kind": "llvm", "model": "é", "mcpu": "skylake"})");
}

TEST_CASE("input past a limit is refused") {
  CHECK(codesOf(resolve(std::string(kMaxTextBytes + 1, 'x'))) == Codes{"limit-exceeded"});
  CHECK(codesOf(resolve(R"({"kind":)" + std::string(100000, '['))) == Codes{"limit-exceeded"});
  CHECK(codesOf(resolve(Config{{"kind", "llvm"}, {"num-cores", kMaxInteger + 1}})) == Codes{"limit-exceeded"});
  CHECK(codesOf(resolve(Config{{"kind", "llvm"}, {"feature.n", INT64_MIN}})) == Codes{"limit-exceeded"});
  CHECK(resolve(Config{{"kind", "llvm"}, {"num-cores", kMaxInteger}}));

  Target nested = target("llvm");
  for (int depth = 1; depth < kMaxDepth; ++depth) nested = must(target("llvm").withHost(nested));
  CHECK(target(nested.toString()) == nested);
  CHECK(codesOf(target("llvm").withHost(nested)) == Codes{"limit-exceeded"});
}

TEST_CASE("bytes that are not UTF-8 are refused") {
  CHECK(codesOf(resolve(Config{{"kind", "llvm"}, {"model", "\xff"}})) == Codes{"invalid-value"});
}

}  // namespace
}  // namespace targetkit::testing
