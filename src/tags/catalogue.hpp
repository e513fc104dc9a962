#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hardware/product.hpp"

namespace targetkit {

/// A built-in tag.
struct CatalogueEntry {
  const Product* product;
  /// None for a tag that only targetkit has.
  Releases releases;
};

/// TVM's tags, then targetkit's. The tables are constants: nothing happens at start-up.
std::vector<CatalogueEntry> catalogue();
std::optional<CatalogueEntry> findInCatalogue(std::string_view name);

/// The tag's config, as JSON.
std::string configText(const Product& product);

}  // namespace targetkit
