// The URL's hash. Links are out in the world for good: a change of meaning needs a new version,
// and a reader for each earlier one.
import { listReleases } from "targetkit";
import { messageOf, nameList } from "../text.ts";
import { FIRST_STATE, MAX_TARGETS, type State, VIEW_NAMES } from "./state.ts";
import { type Tags, toTags } from "./tag-set.ts";

const VERSION = 1;

export const MAX_LINK_LENGTH = 100_000;

type Field = [name: string, value: string | number | undefined];

function fieldsOfView(state: State): Field[] {
  switch (state.view) {
    case "check":
      return [
        ["spec", state.spec],
        ["tvm", state.release],
      ];
    case "tags":
      return [
        ["q", state.query || undefined],
        ["tag", state.shownTag],
        ["compare", state.comparedTag],
      ];
    case "my-tags":
      return [];
    case "compilation":
      return [
        ...state.targets.map((target): Field => ["target", target]),
        ["host", state.host || undefined],
        ["default", state.defaultDevice],
        ["tvm", state.release],
      ];
  }
}

function toHash(view: State["view"], fields: Field[]): string {
  const all: Field[] = [["v", VERSION], ["view", view === "check" ? undefined : view], ...fields];
  const query = new URLSearchParams(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])));
  // These need no escape in a hash, and the link reads better without.
  return `#${query.toString().replace(/%2F|%3A|%2C/g, decodeURIComponent)}`;
}

export const linkToView = (view: State["view"]): string => toHash(view, []);

/** The hash for what the current view shows, or undefined if it would pass the limit. */
export function writeLink(state: State, tags: Tags): string | undefined {
  const tagsJson = tags.size > 0 ? JSON.stringify(Object.fromEntries(tags)) : undefined;
  const hash = toHash(state.view, [...fieldsOfView(state), ["tags", tagsJson]]);
  return hash.length <= MAX_LINK_LENGTH ? hash : undefined;
}

function versionProblem(version: string | null): string | undefined {
  if (version === `${VERSION}`) return undefined;
  return Number(version) > VERSION
    ? `This link has format version ${Number(version)}, from a later release of the playground, and cannot be opened here. It is still in the address bar.`
    : "This link has no format version that the playground knows, and cannot be opened. It may have been cut short.";
}

// The editor counts a line end as one character, and its positions must be the library's.
const withLineFeeds = (text: string) => text.replace(/\r\n?/g, "\n");

/** Never throws. A field that makes no sense is left out, and `linkProblem` says so. */
export function readLink(hash: string): State {
  if (hash.length <= 1) return FIRST_STATE;
  if (hash.length > MAX_LINK_LENGTH) {
    return { ...FIRST_STATE, linkProblem: `This link is longer than the limit of ${MAX_LINK_LENGTH} characters.` };
  }
  const fields = new URLSearchParams(hash.slice(1));
  const linkProblem = versionProblem(fields.get("v"));
  if (linkProblem) return { ...FIRST_STATE, linkProblem };

  const problems: string[] = [];
  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = fields.get(name);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      problems.push(`The link's \`${name}\` is left out: ${messageOf(error)}.`);
      return undefined;
    }
  }

  const targets = fields.getAll("target").map(withLineFeeds);
  if (targets.length > MAX_TARGETS) problems.push(`The link's targets past the limit of ${MAX_TARGETS} are left out.`);
  const state = {
    view: read("view", oneOf(VIEW_NAMES, "view")) ?? FIRST_STATE.view,
    spec: read("spec", withLineFeeds) ?? FIRST_STATE.spec,
    release: read("tvm", oneOf(listReleases(), "TVM release")),
    linkTags: read("tags", (text) => toTags(JSON.parse(text))) ?? FIRST_STATE.linkTags,
    query: fields.get("q") ?? "",
    shownTag: fields.get("tag") ?? undefined,
    comparedTag: fields.get("compare") ?? undefined,
    targets: targets.length > 0 ? targets.slice(0, MAX_TARGETS) : FIRST_STATE.targets,
    host: read("host", withLineFeeds) ?? "",
    defaultDevice: read("default", parseDeviceType),
  };
  return { ...state, linkProblem: problems.join(" ") || undefined };
}

function oneOf<Name extends string>(names: readonly Name[], noun: string): (text: string) => Name {
  return (text) => {
    const name = names.find((each) => each === text);
    if (!name) throw new Error(`${nameList([text])} is no ${noun} that this page knows`);
    return name;
  };
}

function parseDeviceType(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`${nameList([text])} is no device type's number`);
  return Number(text);
}
