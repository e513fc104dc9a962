#include "target/snapshot.hpp"

#include <algorithm>

#include "kinds/builtin_kinds.hpp"
#include "target/target_data.hpp"

namespace targetkit {
namespace {

bool holdsUsersKinds(const Value& value) {
  const auto* target = value.as<Target>();
  return target != nullptr ? hasUsersKinds(*target) : std::ranges::any_of(itemsOf(&value), holdsUsersKinds);
}

Value snapshotOf(const Value& value) {
  if (const auto* target = value.as<Target>()) return takeSnapshot(*target);
  if (value.as<List>() == nullptr) return value;
  return listOf(itemsOf(&value), snapshotOf);
}

Value restored(const Value& value) {
  if (const auto* config = value.as<Config>()) return restoreSnapshot(*config);
  if (value.as<List>() == nullptr) return value;
  return listOf(itemsOf(&value), restored);
}

std::shared_ptr<const Kind> restoreKind(const Value& value) {
  const auto description = itemsOf(&value);
  if (description.empty()) return {std::shared_ptr<const Kind>(), findBuiltInKind(textOf(&value))};
  auto kind = std::make_shared<Kind>();
  kind->name = textOf(description.data());
  kind->deviceType = *description[1].as<std::int64_t>();
  kind->externalCodegen = *description[2].as<bool>();
  return kind;
}

}  // namespace

bool hasUsersKinds(const Target& target) {
  const auto& host = target.host();
  return !target.kind().isBuiltIn || (host && hasUsersKinds(*host)) ||
         std::ranges::any_of(target.attrs(), holdsUsersKinds, &Attr::value);
}

Config takeSnapshot(const Target& target) {
  const Kind& kind = target.kind();
  Config snapshot;
  snapshot.add("kind", kind.isBuiltIn ? Value(kind.name) : List{kind.name, kind.deviceType, kind.externalCodegen});
  snapshot.add("tag", target.tag()).add("keys", listOf(target.keys()));
  for (const Attr& attr : target.attrs()) snapshot.add(attr.name, snapshotOf(attr.value));
  if (const auto& host = target.host()) snapshot.add("host", takeSnapshot(*host));
  return snapshot;
}

Target restoreSnapshot(const Config& snapshot) {
  auto data = std::make_shared<TargetData>();
  const auto members = snapshot.members();
  data->kind = restoreKind(members[0].value);
  data->tag = textOf(&members[1].value);
  for (const Value& key : itemsOf(&members[2].value)) data->keys.emplace_back(textOf(&key));
  data->tagOrigin = data->keysOrigin = Origin::input;
  for (const auto& [name, value] : members.subspan(3)) {
    const Option* option = data->kind->option(name);
    if (name == "host") {
      data->host = restoreSnapshot(*value.as<Config>());
    } else {
      data->attrs.emplace_back(option != nullptr ? std::string_view(option->name) : data->own(name), restored(value));
    }
  }
  return Target(std::move(data));
}

}  // namespace targetkit
