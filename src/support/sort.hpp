#pragma once

#include <algorithm>

namespace targetkit {

/// Sorts, not stably. Heap sort takes a tenth of the WebAssembly that std::sort does.
template <typename Items, typename Less>
void sortBy(Items& items, Less less) {
  for (auto end = items.begin(); end != items.end();) std::push_heap(items.begin(), ++end, less);
  std::sort_heap(items.begin(), items.end(), less);
}

}  // namespace targetkit
