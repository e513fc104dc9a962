import type { TargetConfig } from "targetkit";
import type { Store } from "../../state/store.ts";
import { formatJson, messageOf, nameList, shorten } from "../../text.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { notice, type Outcome } from "../../ui/notice.ts";
import { saveTags } from "../../ui/save-tags.ts";
import type { View } from "../view.ts";
import { marksOf } from "./marks.ts";
import type { StartDraft } from "./screen.ts";
import { storageNotice } from "./storage-notice.ts";
import { transferButtons } from "./transfer.ts";

export function savedList(store: Store, outcome: Outcome, edit: StartDraft): View {
  const { saved } = store;
  const transfer = transferButtons(saved, outcome);
  const content = h("div");

  function remove(name: string, config: TargetConfig): void {
    const quoted = nameList([name]);
    try {
      saved.change({ remove: [name] });
    } catch (error) {
      outcome.show("error", `${quoted} was not removed.\n${messageOf(error)}`);
      return;
    }
    const undo = () =>
      saveTags(saved, outcome, {
        add: new Map([[name, config]]),
        // Removing an override uncovers the built-in tag, which is no reason to ask again.
        agreed: saved.tags.has(name) ? [] : [name],
        failure: `${quoted} was not restored.`,
        onSaved: () => outcome.show("ok", `Restored ${quoted}.`),
      });
    outcome.show("ok", `Removed ${quoted}.`, button("Undo", undo));
  }

  // A link's tags could hide this tag, or one that it builds on.
  const open = (spec: string) => store.go({ view: "check", spec, linkTags: new Map() });

  function item([name, config]: [string, TargetConfig]): HTMLElement {
    const refusal = saved.refused.get(name);
    const action = (verb: string, run: () => void) =>
      button(verb, run, { class: "button quiet", "aria-label": `${verb} ${name}`, "data-key": `${verb} ${name}` });
    return h(
      "li",
      {},
      h("h3", { class: "tag-name" }, name),
      h(
        "div",
        { class: "row" },
        !refusal && action("Open", () => open(name)),
        action("Edit", () => edit(name, formatJson(config))),
        action("Remove", () => remove(name, config)),
      ),
      marksOf(name, store),
      h("code", {}, shorten(formatJson(config).replace(/\n\s*/g, " "), 240)),
      refusal && notice("warning", `This tag is kept, but does not resolve.\n${refusal}`),
    );
  }

  const empty = () =>
    h(
      "div",
      { class: "empty" },
      h("h3", {}, "No tags yet"),
      h("p", {}, "Save one with the form, or import the file that the command's ", h("code", {}, "--tags"), " reads."),
    );

  return {
    element: h(
      "section",
      { class: "card", "aria-label": "Saved tags" },
      h("div", { class: "card-head" }, h("h2", {}, "Saved tags"), transfer.element),
      outcome.element,
      content,
    ),
    render() {
      transfer.render();
      const items = [...saved.tags].sort(([a], [b]) => a.localeCompare(b)).map(item);
      fill(content, storageNotice(saved) ?? (items.length > 0 ? h("ul", { class: "saved" }, items) : empty()));
    },
  };
}
