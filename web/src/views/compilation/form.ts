import { type Diagnostic, listReleases } from "targetkit";
import { Editor } from "../../editor/editor.ts";
import { MAX_TARGETS, type State } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { deviceName } from "../../text.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { deviceTypesOf } from "./devices.ts";

const option = (value: string | number, label: string) => h("option", { value }, label);

export function compilationForm(store: Store) {
  const linkTags = () => store.state.linkTags;
  const rows: { editor: Editor; remove: HTMLButtonElement; element: HTMLElement }[] = [];
  const list = h("div", { class: "fields" });

  // Numbered from 0, as the library's messages number them.
  function addRow(index: number): void {
    const label = `Target ${index}`;
    const editor = new Editor({
      label,
      placeholder: "A tag, a kind or JSON",
      linkTags,
      onEdit: (text, isFix) => store.edit({ targets: store.state.targets.with(index, text) }, isFix),
    });
    function removeTarget(): void {
      store.go({ targets: store.state.targets.toSpliced(index, 1) });
      (rows[index] ?? rows.at(-1))?.editor.focus();
    }
    const remove = button(icon("close"), removeTarget, {
      class: "button quiet square",
      "aria-label": `Remove target ${index}`,
    });
    const element = h("div", { class: "target-row" }, h("span", { class: "label" }, label), editor.element, remove);
    rows.push({ editor, remove, element });
    list.append(element);
  }

  const add = button("Add a target", () => {
    store.go({ targets: [...store.state.targets, ""] });
    rows.at(-1)?.editor.focus();
  });
  const host = new Editor({
    label: "Host",
    placeholder: "Chosen from the targets",
    linkTags,
    onEdit: (text, isFix) => store.edit({ host: text }, isFix),
  });
  const device: HTMLSelectElement = h("select", {
    class: "field select",
    onchange: () => store.go({ defaultDevice: device.value ? Number(device.value) : undefined }),
  });
  const release: HTMLSelectElement = h(
    "select",
    {
      class: "field select",
      onchange: () => store.go({ release: listReleases().find((each) => each === release.value) }),
    },
    option("", "Any"),
    listReleases().map((each) => option(each, each)),
  );

  const editorOf = ({ path: [field] }: Diagnostic) => (field === "host" ? host : rows[Number(field)]?.editor);

  function actionsFor({ code }: Diagnostic): Child {
    if (code !== "no-target-for-device") return undefined;
    return deviceTypesOf(store.state).map((defaultDevice) => {
      function choose(): void {
        store.go({ defaultDevice });
        device.focus();
      }
      return button(`Default to ${deviceName(defaultDevice)}`, choose, { class: "button fix" });
    });
  }

  function render(state: State, diagnostics: Diagnostic[]): void {
    while (rows.length < state.targets.length) addRow(rows.length);
    for (const { editor, element } of rows.splice(state.targets.length)) {
      editor.destroy();
      element.remove();
    }
    const about = (editor: Editor) => diagnostics.filter((each) => editorOf(each) === editor);
    for (const [index, { editor, remove }] of rows.entries()) {
      editor.show(state.targets[index] ?? "", about(editor));
      remove.disabled = rows.length === 1;
    }
    host.show(state.host, about(host));
    add.disabled = rows.length >= MAX_TARGETS;
    add.textContent = add.disabled ? `The limit is ${MAX_TARGETS} targets` : "Add a target";

    const deviceTypes = new Set(deviceTypesOf(state));
    if (state.defaultDevice !== undefined) deviceTypes.add(state.defaultDevice);
    fill(
      device,
      option("", "Automatic"),
      [...deviceTypes].map((type) => option(type, deviceName(type))),
    );
    device.value = `${state.defaultDevice ?? ""}`;
    release.value = state.release ?? "";
  }

  const element = h(
    "section",
    { class: "card" },
    h("div", { class: "card-head" }, h("h2", {}, "Targets"), add),
    h("div", { class: "card-body" }, list),
    h(
      "div",
      { class: "part fields" },
      h("span", { class: "label" }, "Host"),
      host.element,
      h("div", { class: "pair" }, h("label", {}, "Default device", device), h("label", {}, "TVM release", release)),
    ),
  );
  return { element, render, editorOf, actionsFor };
}
