// Where the names and values lie in half-typed text, for colours, completion and hover. It is
// forgiving and judges nothing: what the text means is the library's to say.

/** The options written in one config, each with its first plain value. */
export type Config = Map<string, string>;

export interface Word {
  /** `head` is a kind or a tag that starts text other than JSON. */
  role: "head" | "option" | "value";
  /** Without quotes or dashes. */
  from: number;
  to: number;
  text: string;
  isQuoted: boolean;
  /** The option that this word names, or is a value of. */
  option: string;
  config: Config;
}

export interface Outline {
  isJson: boolean;
  words: Word[];
}

/** Longer text is still checked, but gets no colours or completion. */
const MAX_LENGTH = 50_000;

const JSON_START = /^\s*(?:(?:#|\/\/).*\n\s*)*(?:[\w.]+\(\s*)?\{/;
const JSON_TOKEN =
  /(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)|(?<mark>[{}[\]:,])|(?<quote>["'])(?<quoted>(?:\\.|(?!\k<quote>).)*)\k<quote>?|(?<bare>[^\s{}[\]:,"'()]+)/g;

interface Level {
  config: Config;
  option: string;
  isList: boolean;
  expectsOption: boolean;
}

function jsonWords(text: string): Word[] {
  const words: Word[] = [];
  const levels: Level[] = [];
  for (const { index, groups = {} } of text.matchAll(JSON_TOKEN)) {
    const { mark, quoted, bare } = groups;
    const level = levels.at(-1);
    const content = quoted ?? bare;
    if (mark === "{") levels.push({ config: new Map(), option: "", isList: false, expectsOption: true });
    else if (!level) continue;
    else if (mark === "[") levels.push({ ...level, isList: true, expectsOption: false });
    else if (mark === "}" || mark === "]") levels.pop();
    else if (mark) level.expectsOption = mark === "," && !level.isList;
    else if (content !== undefined) {
      const { config, expectsOption } = level;
      const isQuoted = quoted !== undefined;
      const from = index + Number(isQuoted);
      if (expectsOption) level.option = content;
      if (!config.get(level.option)) config.set(level.option, expectsOption ? "" : content);
      const role = expectsOption ? "option" : "value";
      words.push({ role, from, to: from + content.length, text: content, isQuoted, option: level.option, config });
    }
  }
  return words;
}

function optionStringWords(text: string): Word[] {
  const words: Word[] = [];
  const config: Config = new Map();
  let option = "";
  for (const { index, groups = {} } of text.matchAll(/(?<dashes>(?<=\s)-+)?(?<word>[^\s=,']+)/g)) {
    const { dashes = "", word = "" } = groups;
    const role = words.length === 0 ? "head" : dashes ? "option" : "value";
    if (role !== "value") option = role === "head" ? "kind" : word;
    if (!config.get(option)) config.set(option, role === "option" ? "" : word);
    const from = index + dashes.length;
    words.push({ role, from, to: from + word.length, text: word, isQuoted: false, option, config });
  }
  return words;
}

export function outline(text: string): Outline {
  if (text.length > MAX_LENGTH) return { isJson: false, words: [] };
  const isJson = JSON_START.test(text);
  return { isJson, words: isJson ? jsonWords(text) : optionStringWords(text) };
}
