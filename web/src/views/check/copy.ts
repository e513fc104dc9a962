import { type Release, type Target, TargetError, validate } from "targetkit";
import { copyButton } from "../../ui/clipboard.ts";
import { fill, h } from "../../ui/dom.ts";
import { Outcome } from "../../ui/notice.ts";
import { FORMATS, type Format, specIn } from "./formats.ts";

/** The resolved target, written out for pasting elsewhere. */
export function copyCard() {
  let format: Format = "JSON";
  let shown: Parameters<typeof render> = [undefined, undefined];

  const code = h("pre", { class: "code", tabindex: 0, role: "group", "aria-label": "Text to copy" });
  const outcome = new Outcome();
  const copy = copyButton({
    label: "Copy",
    icon: "copy",
    class: "",
    text: () => code.textContent,
    onFailure: (reason) => outcome.show("error", reason),
  });
  const choices = (Object.keys(FORMATS) as Format[]).map((name) => {
    function onchange(): void {
      format = name;
      render(...shown);
    }
    return h("label", {}, h("input", { type: "radio", name: "format", checked: name === format, onchange }), name);
  });

  function write(target: Target, tvm: Release | undefined): string {
    try {
      const { diagnostics } = validate(specIn(format, target, { tvm }), { tvm });
      const refusal = tvm && diagnostics.find(({ severity }) => severity === "error");
      if (!refusal) return FORMATS[format](target, { tvm });
      // On this page "the spec" is the editor's text.
      const reason = refusal.message.replace("As written, the spec", "The copy");
      outcome.show("warning", `TVM ${tvm} would refuse this copy.\n${reason}`);
    } catch (error) {
      if (!(error instanceof TargetError)) throw error;
      outcome.show("warning", error.message);
    }
    return "";
  }

  const printedFor = h("p", { class: "hint printed-for" });
  const waiting = h("p", { class: "hint card-body" }, "A valid target appears here, ready to paste.");

  function render(target: Target | undefined, release: Release | undefined): void {
    shown = [target, release];
    outcome.clear();
    const text = target ? write(target, release) : "";
    fill(printedFor, Boolean(text) && release && `Written for TVM ${release}, which accepts it in this form.`);
    fill(code, text);
    code.hidden = copy.disabled = !text;
    waiting.hidden = Boolean(target);
  }

  const element = h(
    "section",
    { class: "card" },
    h("div", { class: "card-head" }, h("h2", {}, "Resolved target"), copy),
    h(
      "div",
      { class: "listing" },
      h("div", { class: "segments", role: "radiogroup", "aria-label": "Copy as" }, choices),
      outcome.element,
      waiting,
      printedFor,
      code,
    ),
  );
  return { element, render };
}
