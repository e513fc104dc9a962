// Which of the written members gives each option its value.

#include <algorithm>

#include "lint/unknown_names.hpp"
#include "resolve/resolver.hpp"
#include "support/sort.hpp"
#include "support/text.hpp"

namespace targetkit {
namespace {

// The config that `layer` overrides, or null.
Node* layerBelow(const Node& layer, const Site& site) {
  return site.kindNode->parent == &layer || site.kindNode == &layer ? nullptr : layer.member("tag")->expansion;
}

// An option string has no way to say a feature's type.
bool isFeature(const Node& member) {
  return member.type != NodeType::word && member.key.size() >= kFeaturePrefix.size() &&
         sameText(member.key.substr(0, kFeaturePrefix.size()), kFeaturePrefix);
}

// An override beats the tag's value; within one config, the last one wins.
void contest(Reading& reading, Node*& holder, Node& challenger) {
  if (holder->parent != challenger.parent) {
    challenger.isShadowed = true;
    return;
  }
  holder->isShadowed = true;
  if (challenger.document->syntax == Syntax::optionString || holder->key != challenger.key) {
    const bool isList = challenger.option != nullptr && itemTypeOf(challenger.option->type);
    reading.reporter.error(Code::duplicateOption, keyOf(challenger),
                           "`{}` sets an option that is already set, which TVM refuses; {}",
                           {challenger.key, isList ? "join the two values with a comma" : "remove one of the two"});
  } else {
    reading.repeats.push_back(&challenger);
  }
  holder = &challenger;
}

}  // namespace

void Resolver::collectFields(Site& site, Node& config) {
  const std::size_t optionCount = site.kind->options.size();
  site.fields = reading_.arena.allocate<Node*>(optionCount);
  std::fill_n(site.fields, optionCount, nullptr);

  std::size_t featureCount = 0;
  Node* kindMember = nullptr;
  for (Node* layer = &config; layer != nullptr; layer = layerBelow(*layer, site)) {
    for (Node& member : childrenOf(*layer)) {
      if (isFeature(member)) {
        ++featureCount;
      } else if (!sameText(member.key, "kind")) {
        assign(site, member);
      } else if (kindMember == nullptr) {
        kindMember = &member;
      } else {
        contest(reading_, kindMember, member);
      }
    }
  }
  if (featureCount > 0) collectFeatures(site, config, featureCount);
}

void Resolver::assign(Site& site, Node& member) {
  const Option* option = member.option = site.kind->option(member.key);
  if (option == nullptr) {
    reportUnknownOption(reading_, site, member);
    return;
  }
  if (option->isReadAsSuccessor) option = site.kind->option(option->successor);
  Node*& field = site.fields[option - site.kind->options.data()];
  if (field == nullptr) {
    field = &member;
  } else {
    contest(reading_, field, member);
  }
}

void Resolver::collectFeatures(Site& site, Node& config, std::size_t count) {
  std::span<Node*> features(reading_.arena.allocate<Node*>(count), count);
  auto next = features.begin();
  for (Node* layer = &config; layer != nullptr; layer = layerBelow(*layer, site)) {
    for (Node& member : childrenOf(*layer)) {
      if (isFeature(member)) *next++ = &member;
    }
  }
  sortBy(features, [](const Node* a, const Node* b) {
    const int order = compareText(a->key, b->key, kFeaturePrefix.size());
    if (order != 0) return order < 0;
    return a->parent != b->parent ? a->document->depth < b->document->depth : a->index < b->index;
  });

  std::size_t kept = 0;
  for (Node* member : features) {
    if (kept > 0 && sameText(features[kept - 1]->key, member->key)) {
      contest(reading_, features[kept - 1], *member);
    } else {
      features[kept++] = member;
    }
  }
  site.features = features.first(kept);
}

}  // namespace targetkit
