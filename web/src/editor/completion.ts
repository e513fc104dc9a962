import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { listCpuFeatures, listCpus, listKinds } from "targetkit";
import type { Tags } from "../state/tag-set.ts";
import { h, prose } from "../ui/dom.ts";
import { outline, type Word } from "./outline.ts";
import { baseTarget, optionsOf, tagNames } from "./vocabulary.ts";

const BOOLEANS: Completion[] = [{ label: "true" }, { label: "false" }];

const labelled = (labels: string[], detail: string): Completion[] => labels.map((label) => ({ label, detail }));

const kinds = () => labelled(listKinds(), "kind").map((kind) => ({ ...kind, boost: 1 }));

const kindsAndTags = (tags: Tags) => [...kinds(), ...labelled(tagNames(tags), "tag")];

function optionNames({ config }: Word, tags: Tags): Completion[] {
  return [...optionsOf(config, tags)]
    .filter(([name, { until }]) => !until && !config.has(name) && !(name === "kind" && config.has("tag")))
    .map(([label, { type, description = "" }]) => ({
      label,
      detail: type,
      info: () => h("p", {}, prose(description)),
    }));
}

function values({ option, config, text }: Word, tags: Tags): Completion[] {
  const triple = config.get("mtriple") || baseTarget(config, tags)?.getAttr("mtriple", "");
  switch (option) {
    case "kind":
      return kinds();
    case "tag":
      return labelled(tagNames(tags), "tag");
    case "mcpu":
      return labelled(listCpus(triple), "CPU");
    case "arch":
      return labelled(listCpus("nvptx64"), "GPU");
    case "mattr": {
      const sign = text.startsWith("-") ? "-" : "+";
      return labelled(
        listCpuFeatures(triple).map((name) => sign + name),
        "feature",
      );
    }
  }
  const type = optionsOf(config, tags).get(option)?.type;
  if (type === "target" || type === "target[]") return kindsAndTags(tags);
  return type === "bool" ? BOOLEANS : [];
}

/** What leads from an option's name to its value, unless `after` has it, and how much of `after` it replaces. */
function separator(isJson: boolean, quote: string, after: string): [text: string, replaces: number] {
  if (!isJson) return [/^(=|\s+[^\s-])/.test(after) ? "" : "=", 0];
  const closing = after.startsWith(quote) ? quote.length : 0;
  return /^\s*:/.test(after.slice(closing)) ? ["", 0] : [`${quote}: `, closing];
}

function complete({ state, pos, explicit }: CompletionContext, tags: Tags): CompletionResult | null {
  // A stand-in letter at the cursor makes a word there even if nothing has been typed yet.
  const { isJson, words } = outline(`${state.sliceDoc(0, pos)}_${state.sliceDoc(pos)}`);
  const word = words.find(({ from, to }) => from <= pos && pos < to);
  if (!word) return null;
  const hasBegun = word.from < pos || word.isQuoted || (!isJson && /[-=,]/.test(state.sliceDoc(pos - 1, pos)));
  if (!hasBegun && !explicit) return null;

  const options = {
    head: () => kindsAndTags(tags),
    option: () => optionNames(word, tags),
    value: () => values(word, tags),
  }[word.role]();
  const written = (label: string) => {
    if (!isJson || options === BOOLEANS) return label;
    const quoted = JSON.stringify(label);
    return word.isQuoted ? quoted.slice(1, -1) : quoted;
  };
  // Replacing the rest of the word too is what someone who mends the middle of a name wants.
  const rest = /^[\w./+-]*/.exec(state.sliceDoc(pos, word.to - 1))?.[0].length ?? 0;
  const quote = word.isQuoted ? state.sliceDoc(word.from - 1, word.from) : "";
  const [ending, replaced] = word.role === "option" ? separator(isJson, quote, state.sliceDoc(pos + rest)) : ["", 0];
  return {
    from: word.from,
    options: options.map((option) => ({
      ...option,
      apply(view, completion, from, to) {
        const insert = written(option.label) + ending;
        view.dispatch({
          ...insertCompletionText(view.state, insert, from, to + rest + replaced),
          annotations: pickedCompletion.of(completion),
        });
      },
    })),
  };
}

export function completion(linkTags: () => Tags): Extension {
  return autocompletion({ override: [(context) => complete(context, linkTags())], icons: false });
}
