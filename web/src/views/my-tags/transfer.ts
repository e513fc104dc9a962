import type { SavedTags } from "../../state/saved-tags.ts";
import { readTagsFile, writeTagsFile } from "../../state/tags-file.ts";
import { count, messageOf, nameList } from "../../text.ts";
import { button, h } from "../../ui/dom.ts";
import { download } from "../../ui/download.ts";
import type { Outcome } from "../../ui/notice.ts";
import { saveTags } from "../../ui/save-tags.ts";

/** Import and Export. */
export function transferButtons(saved: SavedTags, outcome: Outcome) {
  async function importChosenFile(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    // Otherwise choosing the same file again, once mended, would fire no event.
    picker.value = "";
    const fileName = nameList([file.name]);
    const failure = `Nothing was imported from ${fileName}.`;
    try {
      const add = await readTagsFile(file);
      const onSaved = () => outcome.show("ok", `Imported ${count(add.size, "tag")} from ${fileName}.`);
      saveTags(saved, outcome, { add, failure, onSaved });
    } catch (error) {
      outcome.show("error", `${failure}\n${messageOf(error)}`);
    }
  }

  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: importChosenFile,
  });
  const importButton = button("Import", () => picker.click());
  const exportButton = button("Export", () => download("tags.json", writeTagsFile(saved.tags)));
  return {
    element: h("div", { class: "row" }, picker, importButton, exportButton),
    render(): void {
      exportButton.disabled = saved.tags.size === 0;
    },
  };
}
