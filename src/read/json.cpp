#include "read/json.hpp"

#include <rapidjson/reader.h>

#include "read/quoted.hpp"
#include "read/tree_builder.hpp"

namespace targetkit {
namespace {

// RapidJSON works on a private copy of its own stream types, whose position a handler cannot see.
struct Stream : rapidjson::InsituStringStream {
  using rapidjson::InsituStringStream::InsituStringStream;
};

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these.
class Handler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
 public:
  Handler(const SourceText& text, Stream& stream, TreeBuilder& tree, Arena& arena)
      : text_(text), stream_(stream), tree_(tree), arena_(arena) {}

  bool Null() { return literal(NodeType::null, 0, "null"); }
  bool Bool(bool flag) { return literal(NodeType::boolean, flag ? 1 : 0, flag ? "true" : "false"); }

  bool RawNumber(const char* /*digits*/, rapidjson::SizeType length, bool /*copy*/) {
    tree_.addNumber(text_.slice(stream_.Tell() - length, stream_.Tell()));
    return true;
  }

  bool String(const char* chars, rapidjson::SizeType length, bool /*copy*/) {
    const std::size_t start = indexOf(chars);
    const std::size_t end = stream_.Tell() - 1;
    const SourceText raw = text_.slice(start, end);
    // Each escape shortens the string, and RapidJSON does not say where they were.
    tree_.add(NodeType::string, text_.range(start - 1, end + 1)).text =
        length == end - start ? raw : decodeEscapes(raw, arena_).text;
    return true;
  }

  bool Key(const char* chars, rapidjson::SizeType length, bool /*copy*/) {
    const std::size_t start = indexOf(chars);
    tree_.key({chars, length}, text_.range(start, stream_.Tell() - 1), text_.offset(start - 1));
    return true;
  }

  // Refusing to go deeper also bounds RapidJSON's recursion.
  bool StartObject() { return tree_.open(NodeType::object, text_.offset(stream_.Tell() - 1)); }
  bool StartArray() { return tree_.open(NodeType::list, text_.offset(stream_.Tell() - 1)); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

 private:
  std::size_t indexOf(const char* chars) const { return chars - stream_.head_; }

  bool literal(NodeType type, int number, std::string_view spelling) {
    tree_.add(type, text_.range(stream_.Tell() - spelling.size(), stream_.Tell())).integer = number;
    return true;
  }

  bool close() {
    tree_.close(text_.offset(stream_.Tell()));
    return true;
  }

  const SourceText& text_;
  Stream& stream_;
  TreeBuilder& tree_;
  Arena& arena_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

bool readJson(const SourceText& text, Document& document, Arena& arena, int maxDepth) {
  Stream stream(arena.copy(text.chars));
  TreeBuilder tree(document, arena, maxDepth);
  Handler handler(text, stream, tree, arena);
  rapidjson::Reader reader;
  constexpr unsigned kFlags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
  // RapidJSON takes a NUL for the end of the text.
  return !reader.Parse<kFlags>(stream, handler).IsError() && stream.Tell() == text.chars.size();
}

std::optional<Value> parseJson(std::string_view text, int maxDepth) {
  Arena arena;
  Document document;
  if (!readJson({text}, document, arena, maxDepth)) return std::nullopt;
  return document.root->toValue();
}

}  // namespace targetkit
