import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually, link, pageTest, storing } from "./playground.mjs";

const MY_TAGS = link({ view: "my-tags" });

// Browsers hold this text. Every later release must read it, so it never changes.
const VERSION_1 = '{"version":1,"tags":{"lab/cpu":{"kind":"llvm","mcpu":"znver4"}}}';

const listed = (tab) => tab.texts(".saved h3");

pageTest("tags saved in format 1 are read", async (open) => {
  const tab = await open(link({ spec: "lab/cpu" }), { stored: VERSION_1 });
  assert.equal((await tab.table("Resolved values")).mcpu[0], '"znver4"');
});

pageTest("tags are saved in format 1", async (open) => {
  const tab = await open(MY_TAGS);
  await tab.saveTag("lab/cpu", "llvm -mcpu=znver4");
  await eventually(tab.stored, VERSION_1);
});

for (const [what, stored, cause, mayDiscard] of [
  ["a later format", '{"version":2,"sets":[]}', "format version 2, from a later release", false],
  ["text that is cut short", VERSION_1.slice(0, -9), "Your saved tags cannot be read", true],
  ["JSON of another shape", "null", "it has no format version", true],
]) {
  pageTest(`storage that holds ${what} is reported and left untouched`, async (open) => {
    const tab = await open("", { stored });
    await tab.sees(cause);
    await tab.hasVerdict("Valid target");
    await tab.goTo("My tags");
    await tab.saveTag("lab/new", "metal");
    await tab.sees("The tag was not saved.");
    await tab.hasText("metal", "Config");

    const discard = tab.button("Discard it and start again");
    assert.equal(await discard.isVisible(), false);
    assert.equal(readFileSync(await tab.download("Download the data"), "utf8"), stored);
    assert.equal(await tab.stored(), stored);
    assert.equal(await discard.isVisible(), mayDiscard);
    if (!mayDiscard) return;
    await discard.click();
    await tab.click("Save tag");
    await eventually(tab.storedTags, { "lab/new": { kind: "metal" } });
  });
}

pageTest("full storage is reported, and the tag is neither lost nor half saved", async (open) => {
  const tab = await open(MY_TAGS, { stored: VERSION_1 });
  await tab.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await tab.saveTag("lab/new", "metal");
  await tab.sees("The browser's storage is full.");
  assert.equal(await tab.stored(), VERSION_1);

  await tab.goTo("Check");
  await tab.write("lab/new");
  await tab.hasVerdict("Not a valid target");

  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.goTo("My tags");
  await tab.click("Save tag");
  await eventually(() => listed(tab), ["lab/cpu", "lab/new"]);
});

pageTest("blocked storage is reported, and the rest of the page works", async (open) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  const tab = await open("", { prepare });
  await tab.hasVerdict("Valid target");
  await tab.click("Dark theme");
  await tab.goTo("My tags");
  await tab.saveTag("lab/new", "metal");
  await tab.sees(/was not saved.*blocks this page's storage/);
  await tab.hasText("metal", "Config");
});

pageTest("a saved tag that no longer resolves is kept, and can be mended", async (open) => {
  const tags = { "a/broken": { kind: "gone" }, "a/child": { tag: "a/broken" }, "a/sound": { kind: "c" } };
  const tab = await open(MY_TAGS, { stored: storing(tags) });
  assert.equal(await tab.page.getByText("This tag is kept, but does not resolve.").count(), 2);
  await tab.button("Open a/sound").waitFor();
  await tab.saveTag("a/new", "c");
  await eventually(tab.storedTags, { ...tags, "a/new": { kind: "c" } });
  await tab.checkAccessibility();

  await tab.click("Edit a/broken");
  await tab.saveTag("a/broken", "metal");
  await tab.click("Open a/child");
  assert.equal((await tab.table("Resolved values")).kind[0], '"metal"');
});

pageTest("a second tab follows each change", async (open) => {
  const first = await open(MY_TAGS);
  const second = await open(link({ spec: "lab/box" }), { beside: first });
  await second.hasVerdict("Not a valid target");
  await first.importFile('{"lab/base": {"kind": "c"}, "lab/box": {"tag": "lab/base"}}');
  await second.hasVerdict("Valid target");
  await first.click("Remove lab/box");
  await second.hasVerdict("Not a valid target");
});

pageTest("a tab that has missed another's change does not undo it", async (open) => {
  const prepare = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const stale = await open(MY_TAGS, { stored: VERSION_1, prepare });
  const other = await open(MY_TAGS, { beside: stale });
  await stale.click("Edit lab/cpu");
  await other.saveTag("lab/gpu", "metal");
  await other.click("Edit lab/cpu");
  await other.saveTag("lab/cpu", "c");
  await eventually(stale.storedTags, { "lab/cpu": { kind: "c" }, "lab/gpu": { kind: "metal" } });

  await stale.saveTag("lab/cpu", "llvm");
  await stale.sees("This replaces what you have saved as lab/cpu.");
  await stale.click("Replace");
  await eventually(other.storedTags, { "lab/cpu": { kind: "llvm" }, "lab/gpu": { kind: "metal" } });
});

pageTest("as many tags as the limit allows, in long chains, still follow another tab", async (open) => {
  const chained = Array.from({ length: 500 }, (_, n) => [`n/${n}`, n % 20 ? { tag: `n/${n - 1}` } : { kind: "c" }]);
  const tab = await open(link({ spec: "n/499" }), { stored: storing(Object.fromEntries(chained)) });
  await tab.hasVerdict("Valid target");
  const other = await open("", { beside: tab });
  await other.page.evaluate(() => localStorage.clear());
  await tab.hasVerdict("Not a valid target");
});
