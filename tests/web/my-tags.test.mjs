import assert from "node:assert/strict";
import { eventually, link, pageTest, storing } from "./playground.mjs";

const MY_TAGS = link({ view: "my-tags" });
const CPU = { kind: "llvm", mcpu: "znver4" };
const BOX = { tag: "nvidia/nvidia-a100", host: "lab/cpu" };
const stored = storing({ "lab/cpu": CPU, "lab/box": BOX });

const listed = (tab) => tab.texts(".saved h3");

async function valuesOf(tab, spec) {
  await tab.goTo("Check");
  await tab.write(spec);
  await tab.hasVerdict("Valid target");
  return tab.table("Resolved values");
}

pageTest("a tag is registered, and lasts through a reload", async (open) => {
  const tab = await open(MY_TAGS);
  await tab.saveTag(" lab/cpu ", JSON.stringify(CPU));
  await tab.sees("Saved lab/cpu.");
  await tab.page.reload();
  await tab.click("Open lab/cpu");
  await tab.sees("It uses your lab/cpu.");
  assert.deepEqual((await tab.table("Resolved values")).mcpu, ['"znver4"', "tag"]);
});

pageTest("a config may be written in any syntax, and keeps its tie to another tag", async (open) => {
  const tab = await open(MY_TAGS, { stored });
  for (const [name, text, config] of [
    ["a/options", "llvm -mcpu=skylake -system-lib", { kind: "llvm", mcpu: "skylake", "system-lib": true }],
    ["a/python", "{'tag': 'lab/cpu', 'fast-math': True,}", { tag: "lab/cpu", "fast-math": true }],
    ["a/wrapped", "Target('cuda -arch=sm_80')", { kind: "cuda", arch: "sm_80" }],
    ["a/kind", "metal\n", { kind: "metal" }],
    ["a/alias", "lab/cpu", { tag: "lab/cpu" }],
    ["__proto__", "c", { kind: "c" }],
  ]) {
    await tab.saveTag(name, text);
    await tab.sees(`Saved ${name}.`);
    assert.deepEqual(new Map(Object.entries(await tab.storedTags())).get(name), config);
  }
});

pageTest("the editor's spec can be saved as a tag", async (open) => {
  const tab = await open(link({ spec: JSON.stringify(CPU) }));
  await tab.click("Save as a tag");
  await tab.page.keyboard.type("lab/cpu\n");
  await eventually(() => listed(tab), ["lab/cpu"]);
  assert.deepEqual(await tab.storedTags(), { "lab/cpu": CPU });
});

pageTest("a built-in tag is overridden once the user agrees, and comes back on removal", async (open) => {
  const tab = await open(link({ view: "tags", q: "a100", tag: "nvidia/nvidia-a100" }));
  await tab.click("Override");
  await tab.hasText(/"arch": "sm_80"/, "Config");
  await tab.write('{"kind": "cuda", "arch": "sm_90"}', "Config");
  await tab.click("Save tag");
  await tab.sees("This overrides the built-in nvidia/nvidia-a100");
  assert.equal(await tab.stored(), null);
  await tab.checkAccessibility();
  await tab.click("Replace");
  assert.equal((await valuesOf(tab, "nvidia/nvidia-a100")).arch[0], '"sm_90"');

  await tab.goTo("My tags");
  await tab.click("Remove nvidia/nvidia-a100");
  assert.equal((await valuesOf(tab, "nvidia/nvidia-a100")).arch[0], '"sm_80"');
});

pageTest("an edit reaches the tags that use the tag, and a new name renames", async (open) => {
  const tab = await open(MY_TAGS, { stored });
  await tab.click("Edit lab/cpu");
  await tab.saveTag("lab/cpu", '{"kind": "llvm", "mcpu": "skylake"}');
  await tab.sees("Saved lab/cpu.");
  await tab.click("Edit lab/box");
  await tab.field("Name").fill("lab/rack");
  await tab.click("Save tag");
  await eventually(() => listed(tab), ["lab/cpu", "lab/rack"]);
  await tab.click("Open lab/rack");
  assert.equal((await tab.table("Host")).mcpu[0], '"skylake"');
});

pageTest("a removal can be undone", async (open) => {
  const tab = await open(MY_TAGS, { stored });
  await tab.click("Remove lab/box");
  assert.deepEqual(await tab.storedTags(), { "lab/cpu": CPU });
  await tab.click("Undo");
  assert.equal(await tab.stored(), stored);
});

pageTest("a refused change names its cause and changes nothing", async (open) => {
  const tab = await open(MY_TAGS, { stored });
  for (const [name, config, cause] of [
    ["", "llvm", "Give the tag a name."],
    ["lab/new", "", "Give the tag a config."],
    ["lab/new", '{"kind": "lvm"}', "its config has errors"],
    ["{new", "llvm", "cannot name a tag"],
    ["lab/cpu", "metal", "This replaces what you have saved as lab/cpu."],
  ]) {
    await tab.saveTag(name, config);
    await tab.sees(cause);
    assert.equal(await tab.field("Name").inputValue(), name);
  }
  await tab.click("Cancel");

  await tab.click("Edit lab/cpu");
  await tab.saveTag("lab/cpu", '{"tag": "lab/box"}');
  await tab.sees("in a loop");
  await tab.saveTag("lab/renamed", "llvm");
  await tab.sees(/was not saved.*lab\/box needs lab\/cpu/);
  await tab.click("Remove lab/cpu");
  await tab.sees(/was not removed.*lab\/box needs lab\/cpu/);

  assert.equal(await tab.stored(), stored);
  assert.equal((await valuesOf(tab, "lab/cpu")).mcpu[0], '"znver4"');
  await tab.write("lab/renamed");
  await tab.hasVerdict("Not a valid target");
});
