import type { Release, ResolveOptions } from "targetkit";
import { FIRST_SPEC, FIRST_TARGETS } from "../examples.ts";
import type { Tags } from "./tag-set.ts";

export const VIEW_NAMES = ["check", "tags", "my-tags", "compilation"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const MAX_TARGETS = 16;

/** All that one entry in the browser's history stands for. */
export interface State {
  view: ViewName;
  spec: string;
  release: Release | undefined;
  /** The tags that came with the link. They lie over the saved ones, and are never registered. */
  linkTags: Tags;
  /** What was wrong with the link. */
  linkProblem: string | undefined;

  query: string;
  shownTag: string | undefined;
  comparedTag: string | undefined;

  targets: readonly string[];
  host: string;
  defaultDevice: number | undefined;
}

export const FIRST_STATE: State = {
  view: "check",
  spec: FIRST_SPEC,
  release: undefined,
  linkTags: new Map(),
  linkProblem: undefined,
  query: "",
  shownTag: undefined,
  comparedTag: undefined,
  targets: FIRST_TARGETS,
  host: "",
  defaultDevice: undefined,
};

export const tagOptions = (state: State): ResolveOptions => ({ tags: Object.fromEntries(state.linkTags) });

export const resolveOptions = (state: State): ResolveOptions => ({ ...tagOptions(state), tvm: state.release });
