import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type ChangeSpec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, placeholder } from "@codemirror/view";
import type { Diagnostic } from "targetkit";
import type { Tags } from "../state/tag-set.ts";
import { h, sentence } from "../ui/dom.ts";
import { completion } from "./completion.ts";
import { fixesFor } from "./fixes.ts";
import { optionHover } from "./hover.ts";
import { syntax } from "./syntax.ts";
import { theme } from "./theme.ts";
import { underlined } from "./underline.ts";

interface EditorOptions {
  label: string;
  placeholder: string;
  linkTags(): Tags;
  /** Called for the user's edits and fixes, not for `show`. */
  onEdit(text: string, isFix: boolean): void;
}

const fromPage = Annotation.define<true>();

/** An editor for one spec. */
export class Editor {
  readonly element = h("div", { class: "editor" });
  readonly #view: EditorView;

  constructor(options: EditorOptions) {
    // In a shadow root CodeMirror adopts its style sheet; elsewhere it needs 'unsafe-inline'.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({
      root,
      parent: root,
      extensions: [
        theme,
        syntax,
        history(),
        closeBrackets(),
        highlightSpecialChars(),
        completion(options.linkTags),
        optionHover(options.linkTags),
        placeholder(options.placeholder),
        // Tab is left to the browser, so that the keyboard is never trapped here.
        keymap.of([...closeBracketsKeymap, ...standardKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((each) => each.annotation(fromPage))) return;
          const isFix = transactions.some((each) => each.isUserEvent("fix"));
          options.onEdit(state.doc.toString(), isFix);
        }),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows the text, with the diagnostics for it underlined. */
  show(text: string, diagnostics: readonly Diagnostic[]): void {
    const view = this.#view;
    if (text !== this.text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: fromPage.of(true) });
    }
    const marks = diagnostics.flatMap((diagnostic) => {
      const { severity, message } = diagnostic;
      const range = diagnostic.range && underlined(diagnostic.range, diagnostics, text);
      if (!range) return [];
      const actions = fixesFor(diagnostic).map(({ label, change }) => ({
        name: label,
        apply: () => this.edit(change),
      }));
      const renderMessage = () => h("span", {}, sentence(message));
      return { from: range.start, to: range.end, severity, message, renderMessage, actions };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }

  /** Changes the text as the user might have, so that Undo takes it back. */
  edit(changes: ChangeSpec): void {
    this.#view.dispatch({ changes, userEvent: "fix" });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
