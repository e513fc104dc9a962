#pragma once

#include <optional>

#include "kinds/canonicalizers.hpp"
#include "resolve/reading.hpp"

namespace targetkit {

/// Turns nodes into a Target by TVM's rules, and reports every error on the way. One instance
/// serves one level of nesting.
class Resolver {
 public:
  explicit Resolver(Reading& reading, int depth = 1) : reading_(reading), depth_(depth) {}

  std::optional<Target> resolve(Node& spec, bool isHost = false);

  /// The node's value as that type, into `value`. False after an error.
  bool convert(Node& node, OptionType type, Value& value);

 private:
  std::optional<Target> reuse(Node& node, bool isHost);
  Node* findKindNode(Node& config);
  std::optional<Target> build(Site& site, Node& config, std::shared_ptr<const Kind> kind);
  void collectFields(Site& site, Node& config);
  void assign(Site& site, Node& member);
  void collectFeatures(Site& site, Node& config, std::size_t count);
  void fill(const Site& site, Draft& draft);
  void fillOption(const Option& option, Node& node, Draft& draft);
  void fillFeatures(const Site& site, TargetData& data);
  bool convertFeature(Node& node, Value& value);
  bool checkText(const Node& node, std::string_view text);
  bool checkInteger(const Node& node);
  void runBuiltInCanonicalizer(const Site& site, Draft& draft);
  void runUsersCanonicalizer(const Site& site, Draft& draft);

  Resolver nested() const { return Resolver(reading_, depth_ + 1); }

  Reading& reading_;
  int depth_;
};

/// Where a value that this node gives came from.
inline Origin originOf(const Node& node) {
  if (node.document->author == Author::user) return Origin::input;
  return node.document->author == Author::canonicalizer ? Origin::derived : Origin::tag;
}

}  // namespace targetkit
