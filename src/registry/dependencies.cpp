#include "registry/dependencies.hpp"

namespace targetkit {
namespace {

std::string pair(std::string_view first, std::string_view second) {
  return std::string(first).append(1, '\0').append(second);
}

void addSeconds(const NameSet& pairs, std::string_view first, NameSet& seconds) {
  const std::string prefix = pair(first, {});
  for (auto at = pairs.lower_bound(prefix); at != pairs.end() && at->starts_with(prefix); ++at) {
    seconds.insert(at->substr(prefix.size()));
  }
}

}  // namespace

void Dependencies::record(std::string_view tag, const NameSet& names) {
  NameSet before;
  addSeconds(needs_, tag, before);
  for (const std::string& name : before) {
    needs_.erase(pair(tag, name));
    neededBy_.erase(pair(name, tag));
  }
  for (const std::string& name : names) {
    needs_.insert(pair(tag, name));
    neededBy_.insert(pair(name, tag));
  }
}

void Dependencies::addUsers(std::string_view name, NameSet& users) const { addSeconds(neededBy_, name, users); }

}  // namespace targetkit
