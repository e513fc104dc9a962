#include "request.hpp"

#include "exchange.hpp"

namespace targetkit::bindings {

const Value& Fields::operator[](const char* name) const {
  static const Value kAbsent;
  const Value* value = config_ != nullptr ? config_->find(name) : nullptr;
  return value != nullptr ? *value : kAbsent;
}

std::optional<std::int64_t> Fields::integer(const char* name) const {
  const auto* number = (*this)[name].as<std::int64_t>();
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

bool Fields::flag(const char* name) const {
  const bool* flag = (*this)[name].as<bool>();
  return flag != nullptr && *flag;
}

std::optional<Release> releaseOf(const Fields& fields, const char* name) {
  const auto minor = fields.integer(name);
  return minor ? std::optional(Release{static_cast<int>(*minor)}) : std::nullopt;
}

Request::Request(int textBytes, int argumentBytes) {
  if (textBytes >= 0) text_ = input(0, textBytes);
  if (argumentBytes == 0) return;
  arguments_ = decode(input(text_ ? text_->size() : 0, argumentBytes));
  const Fields fields = arguments();
  options_.host = fields["host"];
  options_.tvm = releaseOf(fields, "tvm");
  options_.systemTriple = fields.text("systemTriple");
  for (const Value& entry : fields.items("tags")) {
    const auto pair = itemsOf(&entry);
    options_.tags[std::string(textOf(pair.data()))] = pair[1];
  }
}

Config Request::succeed(Value value) { return Config().add("value", std::move(value)); }

Config Request::fail(const Diagnostics& diagnostics) const {
  const auto sourceOf = [this](const Diagnostic& diagnostic) {
    if (text_) return *text_;
    // A compilation config's diagnostic, whose path starts at the argument that it is about.
    const auto* index = std::get_if<std::size_t>(diagnostic.path.data());
    return index != nullptr ? textOf(&arguments().items("specs")[*index]) : textOf(&options_.host);
  };
  return Config().add("diagnostics", encode(diagnostics, sourceOf));
}

}  // namespace targetkit::bindings
