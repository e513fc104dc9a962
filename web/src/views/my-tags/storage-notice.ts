import type { SavedTags } from "../../state/saved-tags.ts";
import { button, h } from "../../ui/dom.ts";
import { download } from "../../ui/download.ts";
import { notice } from "../../ui/notice.ts";

/** Why the saved tags cannot be read, if so, and the ways out that lose nothing. */
export function storageNotice(saved: SavedTags): HTMLElement | undefined {
  const { problem, text } = saved.stored;
  if (!problem) return undefined;

  // Offered only once the user has a copy.
  const discard = button("Discard it and start again", () => saved.discardDamaged(), { hidden: true });
  function keepCopy(): void {
    download("targetkit-storage.json", text ?? "");
    discard.hidden = problem?.cause !== "damaged";
  }
  const actions = text !== null && [button("Download the data", keepCopy), discard];
  return h("div", { class: "outcome" }, notice("error", problem.message, actions));
}
