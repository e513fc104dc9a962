import { getKind } from "targetkit";
import type { SavedTags } from "../state/saved-tags.ts";
import type { Tags } from "../state/tag-set.ts";
import { messageOf, nameList } from "../text.ts";
import { button } from "./dom.ts";
import type { Outcome } from "./notice.ts";

interface Saving {
  add: Tags;
  remove?: readonly string[];
  /** Names that the user has already agreed to replace. */
  agreed?: readonly string[];
  /** The start of the message if it fails. */
  failure: string;
  onSaved(): void;
}

function question(saved: SavedTags, names: string[]): string {
  const yours = names.filter((name) => saved.tags.has(name));
  const kinds = names.filter((name) => !saved.tags.has(name) && getKind(name));
  const builtIn = names.filter((name) => !saved.tags.has(name) && !getKind(name));
  return [
    yours.length > 0 && `This replaces what you have saved as ${nameList(yours)}.`,
    builtIn.length > 0 && `This overrides the built-in ${nameList(builtIn)} in this browser.`,
    kinds.length > 0 && `This hides the kind ${nameList(kinds)} in this browser: the name alone will mean your tag.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Saves tags, and asks first if that would change what a name means. */
export function saveTags(saved: SavedTags, outcome: Outcome, saving: Saving): void {
  const clashes = saved.clashes(saving.add);
  const unasked = clashes.filter((name) => !saving.agreed?.includes(name));
  if (unasked.length > 0) {
    outcome.show(
      "warning",
      question(saved, unasked),
      button("Replace", () => saveTags(saved, outcome, { ...saving, agreed: clashes })),
      button("Cancel", () => outcome.show("info", "Nothing was changed.")),
    );
    return;
  }
  try {
    saved.change(saving);
  } catch (error) {
    outcome.show("error", `${saving.failure}\n${messageOf(error)}`);
    return;
  }
  saving.onSaved();
}
