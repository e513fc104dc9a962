#include "lint/releases.hpp"

#include "config/print.hpp"
#include "kinds/builtin_kinds.hpp"
#include "resolve/rewrite.hpp"
#include "support/text.hpp"

namespace targetkit {
namespace {

enum class Use : std::uint8_t { optionString, looseJson, tag, tagOverride, hostArgument, kind, option, feature };

/// Something in a spec that not every release has.
struct Requirement {
  Use use;
  Releases releases;
  const Node* node;
  /// For an option, the releases that have its kind.
  Releases context;
};

void addRequirements(const Document& document, std::vector<Requirement>& all) {
  const Node* via = document.via;
  if (document.argument == "host" && document.root != nullptr) {
    all.push_back({Use::hostArgument, findBuiltInKind("llvm")->option("host")->releases, document.root});
  }
  if (via == nullptr || via->expansion == nullptr || via->expansion->document != &document) return;
  if (document.syntax == Syntax::optionString) all.push_back({Use::optionString, kOptionStringReleases, via});
  if (document.syntax == Syntax::looseJson) all.push_back({Use::looseJson, Releases::none(), via});
  if (document.tagName.empty()) return;
  if (via->key == "tag") all.push_back({Use::tagOverride, kTagOverrideReleases, via});
  all.push_back({Use::tag, document.tagReleases, via});
}

void addRequirements(const Site& site, std::vector<Requirement>& all) {
  const Releases ofKind = site.kind->releases;
  all.push_back({Use::kind, ofKind, site.kindNode});
  for (const Node* field : std::span(site.fields, site.kind->options.size())) {
    if (field != nullptr) all.push_back({Use::option, field->option->releases, field, ofKind});
  }
  for (const Node* feature : site.features) all.push_back({Use::feature, kFeatureReleases, feature});
}

std::vector<Requirement> requirementsOf(const Reading& reading) {
  std::vector<Requirement> all;
  for (const Document* document = reading.documents; document != nullptr; document = document->next)
    addRequirements(*document, all);
  for (const Site* site = reading.sites; site != nullptr; site = site->next) addRequirements(*site, all);
  return all;
}

// A tag is in a release or not as a whole, and a user's tag is in all of them.
bool isWritten(const Requirement& requirement) { return requirement.node->document->author == Author::user; }

Releases intersection(const std::vector<Requirement>& requirements) {
  Releases accepting;
  for (const Requirement& requirement : requirements) {
    if (isWritten(requirement)) accepting = accepting & requirement.releases;
  }
  return accepting;
}

Report reportRetiredKind(Reporter& reporter, Severity severity, const Node& name, Releases releases) {
  return reporter.report(Code::retiredKind, severity, valueOf(name),
                         "the kind `{}` was dropped after TVM {}; choose a current kind, or stay on that release",
                         {name.text.chars, releases.last().name()});
}

class ReleaseCheck {
 public:
  explicit ReleaseCheck(Reading& reading)
      : reporter_(reading.reporter), release_(reading.release), resolves_(reporter_.errorCount() == 0) {}

  void run(const std::vector<Requirement>& requirements) {
    const Releases accepting = intersection(requirements);
    for (const Requirement& requirement : requirements) {
      const bool isStrict = release_ && isWritten(requirement);
      // An option is judged by its kind's last release, so that a retired kind is reported only once.
      const Release release = isStrict ? *release_ : requirement.context.last();
      if (requirement.releases.contains(release) || !requirement.context.contains(release)) continue;
      const bool isRetired = requirement.releases.empty() ? requirement.use != Use::tag
                                                          : requirement.releases.last().minor < release.minor;
      if (!isRetired && !isStrict) continue;
      severity_ = isStrict ? Severity::error : Severity::warning;
      if (reporter_.isFull(severity_)) continue;
      Report report = isRetired ? reportRetired(requirement) : reportTooNew(requirement, release);
      if (isStrict && resolves_) report.note(format("As written, the spec loads in {}", {accepting.describe()}));
    }
  }

 private:
  Report reportRetired(const Requirement& requirement) {
    const Node& node = *requirement.node;
    switch (requirement.use) {
      case Use::optionString:
        return reportOptionString(node);
      case Use::looseJson:
        return reportLooseJson(node);
      case Use::kind:
        return reportRetiredKind(reporter_, severity_, node, requirement.releases);
      case Use::tag:
        return reportRetiredTag(node, requirement.releases);
      default:
        return reportRetiredOption(node);
    }
  }

  Report reportOptionString(const Node& node) {
    // The outer string's diagnostic and fix cover the strings inside it.
    if (node.document->syntax == Syntax::optionString) return {};
    Report report =
        reporter_.report(Code::legacySyntax, severity_, wholeOf(node),
                         "`{}` is an option string, which TVM refuses since 0.24; write it as JSON", {node.text.chars});
    return resolves_ ? report.fix(print(rewriteAsConfig(node), Style::spacedJson), true) : report;
  }

  Report reportLooseJson(const Node& node) {
    const Node& inner = *node.expansion;
    const bool isText = inner.type == NodeType::string;
    Report report = reporter_.report(
        Code::looseSyntax, severity_, wholeOf(node),
        isText ? "TVM does not read a spec with blanks, a byte-order mark or a wrapper around it; give the spec alone"
               : "this is not strict JSON, so TVM does not read it as text; outside Python code, use double quotes, "
                 "`true` and `false`, and nothing around the braces, and leave out comments and trailing commas",
        {});
    const bool isBare = isText && node.document->syntax == Syntax::text;
    return report.fix(isBare ? std::string(inner.text.chars) : print(inner.toValue(), Style::spacedJson), true);
  }

  Report reportRetiredTag(const Node& node, Releases releases) {
    Suggester suggester(node.text.chars);
    for (const auto& [product, since] : catalogue()) {
      if (since.contains(release_.value_or(kMain))) suggester.consider(product->tag);
    }
    return reporter_
        .report(Code::retiredTag, severity_, valueOf(node), "the tag `{}` was dropped after TVM {}",
                {node.text.chars, releases.last().name()})
        .suggest({suggester.best().names}, "write out its config, as `migrate` does");
  }

  Report reportRetiredOption(const Node& node) {
    const Option& option = *node.option;
    if (option.successor.empty()) {
      return reporter_
          .report(Code::retiredOption, severity_, memberOf(node), "the option `{}` was dropped after TVM {}; remove it",
                  {option.name, option.releases.last().name()})
          .fix("", false);
    }
    const int renamedIn = option.releases.empty() ? kFirstRelease.minor : option.releases.last().minor + 1;
    Report report =
        reporter_.report(Code::retiredOption, severity_, keyOf(node), "the option `{}` is `{}` since TVM {}; rename it",
                         {option.name, option.successor, Release{renamedIn}.name()});
    report.mention(option.successor);
    return node.parent->member(option.successor) == nullptr ? report.fix(option.successor, true) : report;
  }

  Report reportTooNew(const Requirement& requirement, Release release) {
    const Node& node = *requirement.node;
    if (requirement.releases.empty()) {
      const bool isAlone = node.key != "tag";
      Report report = reporter_.error(
          Code::notInRelease, isAlone ? wholeOf(node) : valueOf(node),
          "the tag `{}` is targetkit's, and TVM does not have it; write out its config, as `migrate` does",
          {node.text.chars});
      return isAlone ? report.fix(print(node.expansion->toValue(), Style::spacedJson), true) : report;
    }
    const auto report = [&](Place place, const char* what, std::string_view name, const char* advice) {
      return reporter_.error(Code::notInRelease, place, "TVM {} does not have {}, which came in {}; {}",
                             {release.name(), format(what, {name}), requirement.releases.first().name(), advice});
    };
    switch (requirement.use) {
      case Use::tag:
        return report(valueOf(node), "the tag `{}`", node.text.chars, "write out its config");
      case Use::tagOverride:
        return report(keyOf(node), "the `tag` form of a config", {}, "write out the tag's config");
      case Use::hostArgument:
        return report(wholeOf(node), "the `host` of a target", {}, "leave it out");
      case Use::kind:
        return report(valueOf(node), "the kind `{}`", node.text.chars, "choose a later release");
      default:
        return report(keyOf(node), "the option `{}`", node.key, "remove it");
    }
  }

  Reporter& reporter_;
  std::optional<Release> release_;
  bool resolves_;
  Severity severity_ = Severity::warning;
};

}  // namespace

Releases acceptingReleases(const Reading& reading) { return intersection(requirementsOf(reading)); }

void checkReleases(Reading& reading) { ReleaseCheck(reading).run(requirementsOf(reading)); }

void reportMigration(Reading& reading) {
  for (const Site* site = reading.sites; site != nullptr; site = site->next) {
    if (site->kind->isRetired())
      reportRetiredKind(reading.reporter, Severity::warning, *site->kindNode, site->kind->releases);
    for (const Node* field : std::span(site->fields, site->kind->options.size())) {
      if (field == nullptr || !isDroppedForMain(*field, *site->kind)) continue;
      reading.reporter
          .warning(Code::droppedOption, memberOf(*field),
                   "the option `{}` is left out, because no TVM after {} has it; check that nothing relied on it",
                   {field->key, field->option->releases.last().name()})
          .fix("", false);
    }
  }
}

}  // namespace targetkit
