import type { TargetConfig } from "targetkit";
import { Editor } from "../../editor/editor.ts";
import type { SavedTags } from "../../state/saved-tags.ts";
import { sameConfig } from "../../state/tag-set.ts";
import { nameList } from "../../text.ts";
import { button, fill, h } from "../../ui/dom.ts";
import type { Outcome } from "../../ui/notice.ts";
import { problemList } from "../../ui/problems.ts";
import { saveTags } from "../../ui/save-tags.ts";
import { configOf } from "./config-of.ts";
import { draftProblems } from "./draft-problems.ts";

/** Adds a tag, or changes one. What was typed stays until it is saved. */
export function tagForm(saved: SavedTags, outcome: Outcome) {
  /** The saved tag that the form was filled from, as it was then. */
  let editing: { name: string; config: TargetConfig } | undefined;
  let startedWith = { name: "", text: "" };

  const title = h("h2", {}, "New tag");
  const clear = button("Clear", () => start("", ""));
  const problems = h("div");
  const name = h("input", {
    id: "tag-name",
    class: "field mono",
    placeholder: "lab/workstation",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: onEdit,
  });
  const editor = new Editor({
    label: "Config",
    placeholder: '{"tag": "nvidia/nvidia-a100", "max_num_threads": 512}',
    linkTags: () => new Map(),
    onEdit,
  });

  function onEdit(): void {
    outcome.clear();
    check();
  }

  function check(text = editor.text): void {
    const diagnostics = draftProblems(name.value.trim(), text);
    editor.show(text, diagnostics);
    fill(
      problems,
      problemList(diagnostics, () => editor),
    );
  }

  function start(tagName: string, text: string): void {
    const config = saved.tags.get(tagName);
    editing = config && { name: tagName, config };
    title.textContent = editing ? "Edit tag" : "New tag";
    clear.textContent = editing ? "Cancel editing" : "Clear";
    name.value = tagName;
    outcome.clearGroup();
    check(text);
    startedWith = { name: name.value, text: editor.text };
    name.focus();
  }

  /** Fills the form, and asks first if that would lose what the user has typed. */
  function offer(tagName: string, text: string): void {
    const isChanged = name.value !== startedWith.name || editor.text !== startedWith.text;
    if (!isChanged || !(name.value + editor.text).trim()) {
      start(tagName, text);
      return;
    }
    function keep(): void {
      outcome.clear();
      name.focus();
    }
    outcome.show(
      "warning",
      "The form has changes that are not saved.",
      button("Discard them", () => start(tagName, text)),
      button("Keep them", keep),
    );
  }

  function refuse(message: string, field: { focus(): void }): void {
    outcome.show("error", message);
    field.focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const tagName = name.value.trim();
    const hasErrors = draftProblems(tagName, editor.text).some(({ severity }) => severity === "error");
    if (!tagName) refuse("Give the tag a name.", name);
    else if (!editor.text.trim()) refuse("Give the tag a config.", editor);
    else if (hasErrors) refuse("The tag was not saved, because its config has errors.", editor);
    else save(tagName, configOf(editor.text.trim()));
  }

  function save(tagName: string, config: TargetConfig): void {
    saved.refresh();
    // If another tab has changed the tag since, it is not the one that the user chose to replace.
    const original = editing && sameConfig(saved.tags.get(editing.name), editing.config) ? [editing.name] : [];
    saveTags(saved, outcome, {
      add: new Map([[tagName, config]]),
      remove: original.filter((each) => each !== tagName),
      agreed: original,
      failure: "The tag was not saved.",
      onSaved() {
        start("", "");
        outcome.show("ok", `Saved ${nameList([tagName])}.`);
      },
    });
  }

  const element = h(
    "form",
    { class: "card tag-form", "aria-label": "Tag", onsubmit: submit },
    h("div", { class: "card-head" }, title),
    h(
      "div",
      { class: "card-body fields" },
      h("label", { for: name.id }, "Name"),
      name,
      h("span", { class: "label" }, "Config"),
      editor.element,
    ),
    problems,
    h("div", { class: "card-body row" }, h("button", { class: "button primary" }, "Save tag"), clear),
    outcome.element,
  );
  return { element, offer, check };
}
