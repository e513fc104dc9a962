import type { TagName } from "./built/tag-names.js";
import type { BuiltInKindOptions, CommonOptions } from "./generated/kinds.js";
import type { Target } from "./target.js";

/**
 * The options of each kind. To type a kind of your own, merge it in:
 *
 * ```ts
 * declare module "targetkit" {
 *   interface KindOptions {
 *     hip: { mcpu?: string };
 *   }
 * }
 * ```
 */
export interface KindOptions extends BuiltInKindOptions {}

export type KindName = keyof KindOptions;

/** Any string, in a way that leaves an editor the known ones to offer. */
export type AnyString = string & Record<never, never>;

/** What a `feature.*` key may hold. */
export type FeatureValue = string | number | boolean | readonly FeatureValue[];

export interface FeatureOptions {
  readonly [feature: `feature.${string}`]: FeatureValue | undefined;
}

/** A config of one kind. */
export type KindConfig<Kind extends KindName = KindName> = {
  [Each in Kind]: { readonly kind: Each } & CommonOptions & KindOptions[Each] & FeatureOptions;
}[Kind];

type EveryOptionName = { [Kind in KindName]: keyof KindOptions[Kind] }[KindName];
type TypeOfOption<Name> = { [Kind in KindName]: KindOptions[Kind][Name & keyof KindOptions[Kind]] }[KindName];

type AnyKindsOptions = { readonly [Name in EveryOptionName]?: TypeOfOption<Name> } & FeatureOptions;

/** A tag with overrides. Its kind is not known until it resolves, so any kind's options pass. */
export type TagConfig = { readonly kind?: undefined; readonly tag: TagName | AnyString } & Omit<CommonOptions, "tag"> &
  AnyKindsOptions;

declare const checked: unique symbol;

/** A config whose kind the package has checked, and which is known only at run time. */
export type CheckedConfig = { readonly kind: string & { readonly [checked]: true } } & CommonOptions & AnyKindsOptions;

export type TargetConfig = KindConfig | TagConfig | CheckedConfig;

/** A config that the package returns: valid as a spec, and open to reading by any name. */
export type PlainConfig = (CheckedConfig | TagConfig) & { readonly [option: string]: unknown };

/** A tag, a kind, JSON text, an option string, a config object, or a Target. */
export type TargetSpec = TagName | KindName | AnyString | TargetConfig | Target;

export type AttrValue = string | number | boolean | readonly AttrValue[] | Target;

export type Release = `${number}.${number}` | "main";

/** Also "latest" (the newest numbered release) and `tvm.__version__` ("0.19.0", "0.20.dev0"). */
export type ReleaseName = Release | "latest" | `${number}.${number}.${string}`;

export interface ResolveOptions {
  /** Replaces the spec's own host. */
  host?: TargetSpec | undefined;
  /** Accept only what this TVM release accepts. Unset: accept what any release did. */
  tvm?: ReleaseName | undefined;
  /** Tags for this call alone, laid over the registry. */
  tags?: Readonly<Record<string, TargetConfig>> | undefined;
  /** The triple of the machine that will run TVM, for `llvm` with neither `mtriple` nor `mcpu`. */
  systemTriple?: string | undefined;
}

export interface PrintOptions {
  /** Leaves out the defaults and derived values that this release would refuse. */
  tvm?: ReleaseName | undefined;
}
