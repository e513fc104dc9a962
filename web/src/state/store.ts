import { linkToView, readLink, writeLink } from "./link.ts";
import { neededTags } from "./needed-tags.ts";
import { SavedTags } from "./saved-tags.ts";
import { FIRST_STATE, type State } from "./state.ts";
import { newTo, type Tags } from "./tag-set.ts";

// Browsers limit how often a page may rewrite its address.
const ADDRESS_DELAY_MS = 250;

function specsInView(state: State): string[] {
  const specs: (string | undefined)[] = {
    check: [state.spec],
    tags: [state.shownTag, state.comparedTag],
    "my-tags": [],
    compilation: [...state.targets, state.host],
  }[state.view];
  return specs.filter((spec): spec is string => Boolean(spec));
}

/** The page's state, kept in step with the address and the history. Fires `change`. */
export class Store extends EventTarget {
  readonly saved = new SavedTags();
  /** A link holds only one view, so going back within a visit restores the whole state from here. */
  readonly #entries = new Map<unknown, State>();
  #state = FIRST_STATE;
  #needed: Tags | undefined;
  #isTyping = false;
  #pendingAddress: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    this.#arrive();
    addEventListener("popstate", () => this.#arrive());
    // Someone who leaves for the address bar must find it up to date.
    addEventListener("blur", () => this.#flushAddress());
    this.saved.addEventListener("change", () => {
      this.#set(this.#state);
      this.#updateAddress();
    });
  }

  get state(): State {
    return this.#state;
  }

  /** The saved tags and the link's that the current view uses. */
  get neededTags(): Tags {
    this.#needed ??= neededTags(specsInView(this.#state), this.saved.registered, this.#state.linkTags);
    return this.#needed;
  }

  /** The hash that shows others the current view, or undefined if it would be too long. */
  get link(): string | undefined {
    return writeLink(this.#state, this.neededTags);
  }

  /** A step that Back undoes. */
  go(change: Partial<State>): void {
    const fields = Object.keys(change) as (keyof State)[];
    if (fields.every((field) => change[field] === this.#state[field])) return;
    this.#flushAddress();
    this.#isTyping = false;
    history.pushState(this.#newEntryId(), "");
    this.#set({ ...this.#state, linkProblem: undefined, ...change });
    this.#updateAddress();
  }

  /** A run of these is one step. */
  type(change: Partial<State>): void {
    if (this.#isTyping) {
      this.#set({ ...this.#state, ...change });
      this.#pendingAddress ??= setTimeout(() => this.#updateAddress(), ADDRESS_DELAY_MS);
    } else {
      this.go(change);
      this.#isTyping = true;
    }
  }

  /** A change in an editor. A fix is a step of its own, so that Back returns to what was typed. */
  edit(change: Partial<State>, isFix: boolean): void {
    if (isFix) this.go(change);
    else this.type(change);
  }

  #arrive(): void {
    this.#cancelPendingAddress();
    this.#isTyping = false;
    const known = this.#entries.get(history.state);
    if (known) {
      this.#set(known);
      // The saved tags may have changed since the address was written.
      this.#updateAddress();
    } else {
      history.replaceState(this.#newEntryId(), "");
      const state = readLink(location.hash);
      this.#set({ ...state, linkTags: newTo(this.saved.registered, state.linkTags) });
    }
  }

  #set(state: State): void {
    this.#state = state;
    this.#needed = undefined;
    this.#entries.set(history.state, state);
    this.dispatchEvent(new Event("change"));
  }

  // Entries outlive a reload, so the number alone would come round again.
  #newEntryId(): string {
    return `${performance.timeOrigin}:${this.#entries.size}`;
  }

  #updateAddress(): void {
    this.#cancelPendingAddress();
    // A link that could not be read in full stays as it came.
    if (this.#state.linkProblem) return;
    history.replaceState(history.state, "", this.link ?? linkToView(this.#state.view));
  }

  #flushAddress(): void {
    if (this.#pendingAddress !== undefined) this.#updateAddress();
  }

  #cancelPendingAddress(): void {
    clearTimeout(this.#pendingAddress);
    this.#pendingAddress = undefined;
  }
}
