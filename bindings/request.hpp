#pragma once

#include <optional>
#include <string_view>

#include "targetkit.hpp"
#include "wire.hpp"

namespace targetkit::bindings {

/// Typed access to an object that JavaScript sent. JavaScript has checked the types.
class Fields {
 public:
  explicit Fields(const Value& object) : config_(object.as<Config>()) {}

  /// Null if absent.
  const Value& operator[](const char* name) const;
  std::string_view text(const char* name) const { return textOf(&(*this)[name]); }
  std::span<const Value> items(const char* name) const { return itemsOf(&(*this)[name]); }
  std::optional<std::int64_t> integer(const char* name) const;
  bool flag(const char* name) const;
  const Target& target(const char* name) const { return *(*this)[name].as<Target>(); }

 private:
  const Config* config_;
};

/// One call from JavaScript. The input holds the spec, if it is text, and then the arguments.
class Request {
 public:
  /// `textBytes` is negative if the spec is no text; `argumentBytes` is zero if there are none.
  Request(int textBytes, int argumentBytes);

  Fields arguments() const { return Fields(arguments_); }
  Spec spec() const { return text_ ? Spec(*text_) : Spec(arguments()["spec"]); }
  const ResolveOptions& options() const { return options_; }
  Override override() const { return arguments().flag("override") ? Override::yes : Override::no; }

  /// Each of these is a reply: `value` unless the call failed, and `diagnostics`.
  static Config succeed(Value value);
  Config fail(const Diagnostics& diagnostics) const;
  Config conclude(const Diagnostics& errors) const { return errors.empty() ? succeed({}) : fail(errors); }

  template <typename T>
  Config reply(const Result<T>& result) const {
    Config reply = fail(result.diagnostics);
    if (result) reply.add("value", encode(Value(*result)));
    return reply;
  }

 private:
  std::optional<std::string_view> text_;
  Value arguments_;
  ResolveOptions options_;
};

/// A release that JavaScript has had parsed, as its minor number.
std::optional<Release> releaseOf(const Fields& fields, const char* name);

}  // namespace targetkit::bindings
