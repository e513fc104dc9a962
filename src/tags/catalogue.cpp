#include "tags/catalogue.hpp"

#include "hardware/chips.hpp"
#include "support/format.hpp"
#include "tags/tvm_tags.hpp"

namespace targetkit {
namespace {

// From TVM's own Apple tags, whose figures hold for every Apple GPU since.
constexpr std::string_view kAppleGpu =
    R"("kind":"metal","max_threads_per_block":1024,"max_shared_memory_per_block":32768,"thread_warp_size":32)";

CatalogueEntry entryOf(const TvmProduct& row) { return {&row.product, Releases::between(row.since, row.until)}; }
CatalogueEntry entryOf(const Product& row) { return {&row, Releases::none()}; }

bool isNamed(const Product& product, std::string_view name) {
  const char* tag = product.tag;
  for (const char c : name) {
    if (*tag == '\0' || *tag != c) return false;
    ++tag;
  }
  return *tag == '\0';
}

std::string cpu(std::string_view triple, std::string_view members) {
  return format(R"("kind":"llvm","mtriple":"{}",{})", {triple, members});
}

std::string namedCpu(std::string_view triple, std::string_view name) {
  return cpu(triple, format(R"("mcpu":"{}")", {name}));
}

std::string withHost(std::string_view members, std::string_view host) {
  return format(R"({},"host":{{}})", {members, host});
}

// An architecture that is missing from the table leaves the tag invalid, which the tests catch.
GpuArchitecture limitsOf(std::string_view chip) {
  const GpuArchitecture* known = findGpuArchitecture(chip);
  return known != nullptr ? *known : GpuArchitecture{};
}

std::string nvidia(std::string_view chip) {
  return format(
      R"("arch":"{}","max_shared_memory_per_block":{},"max_threads_per_block":{},"thread_warp_size":{},"registers_per_block":{})",
      {chip, kNvidiaDefaultSharedMemory, kMaxThreadsPerBlock, kNvidiaWarpSize, limitsOf(chip).registersPerBlock});
}

std::string amd(std::string_view chip) {
  const GpuArchitecture limits = limitsOf(chip);
  return format(
      R"("kind":"rocm","mcpu":"{}","max_shared_memory_per_block":{},"max_threads_per_block":{},"thread_warp_size":{})",
      {chip, limits.sharedMemory, kMaxThreadsPerBlock, limits.warpSize});
}

std::string platformMembers(const Product& product) {
  const std::string_view chip = product.chip;
  switch (product.platform) {
    case Platform::cuda:
      return format(R"("kind":"cuda","keys":["cuda","gpu"],{})", {nvidia(chip)});
    case Platform::jetson:
      return withHost(format(R"("kind":"cuda",{})", {nvidia(chip)}), cpu("aarch64-linux-gnu", product.extra));
    case Platform::rocm:
      return amd(chip);
    case Platform::macGpu:
      return withHost(kAppleGpu, namedCpu("arm64-apple-macos", chip));
    case Platform::iosGpu:
      return withHost(kAppleGpu, namedCpu("arm64-apple-ios", chip));
    case Platform::macCpu:
      return namedCpu("arm64-apple-macos", chip);
    case Platform::iosCpu:
      return namedCpu("arm64-apple-ios", chip);
    case Platform::aarch64Linux:
      return namedCpu("aarch64-linux-gnu", chip);
    case Platform::other:
      break;
  }
  return {};
}

}  // namespace

std::vector<CatalogueEntry> catalogue() {
  std::vector<CatalogueEntry> entries;
  for (const TvmProduct& row : tvm_tags::kProducts) entries.push_back(entryOf(row));
  for (const Product& row : chips::kProducts) entries.push_back(entryOf(row));
  return entries;
}

std::optional<CatalogueEntry> findInCatalogue(std::string_view name) {
  // Spares kinds and option strings the search.
  if (name.find('/') == std::string_view::npos) return std::nullopt;
  for (const TvmProduct& row : tvm_tags::kProducts) {
    if (isNamed(row.product, name)) return entryOf(row);
  }
  for (const Product& row : chips::kProducts) {
    if (isNamed(row, name)) return entryOf(row);
  }
  return std::nullopt;
}

std::string configText(const Product& product) {
  const std::string members = platformMembers(product);
  const std::string_view extra = product.platform == Platform::jetson ? "" : product.extra;
  return format("{{}{}{}}", {members, members.empty() || extra.empty() ? "" : ",", extra});
}

}  // namespace targetkit
