#include "resolve/reading.hpp"

#include <utility>

namespace targetkit {

const Node* Site::field(std::string_view name) const {
  const Option* option = kind->option(name);
  return option != nullptr ? fields[option - kind->options.data()] : nullptr;
}

const Node* Site::field(std::string_view name, NodeType type) const {
  const Node* node = field(name);
  return node != nullptr && node->type == type ? node : nullptr;
}

Document& Reading::open(Syntax syntax, Node* via) {
  auto& document = arena.make<Document>();
  document.syntax = syntax;
  document.via = via;
  if (via != nullptr) {
    document.author = via->document->author;
    document.depth = via->document->depth + 1;
  }
  *std::exchange(lastDocument_, &document.next) = &document;
  return document;
}

void Reading::add(Site& site) { *std::exchange(lastSite_, &site.next) = &site; }

const Value& Reading::keep(Value value) { return kept_.emplace_front(std::move(value)); }

}  // namespace targetkit
