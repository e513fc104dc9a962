import type { Diagnostic } from "targetkit";

export interface Fix {
  label: string;
  change: { from: number; to: number; insert: string };
}

const ABOUT_TAGS: Diagnostic["code"][] = ["not-in-release", "retired-tag", "tag-cycle"];

function labelFor(code: Diagnostic["code"], text: string): string {
  if (text === "") return "Remove it";
  if (code === "legacy-syntax") return "Rewrite as JSON";
  if (ABOUT_TAGS.includes(code) && text.startsWith("{")) return "Write out its config";
  return text.length > 40 || code === "loose-syntax" ? "Rewrite it" : `Use ${text}`;
}

/** The library's fix, and where that is the best of several suggestions, the others too. */
export function fixesFor({ code, range, fix, suggestions }: Diagnostic): Fix[] {
  if (!range || !fix) return [];
  const texts = !fix.safe && suggestions[0] === fix.text ? suggestions : [fix.text];
  return texts.map((insert) => ({
    label: labelFor(code, insert),
    change: { from: range.start, to: range.end, insert },
  }));
}
