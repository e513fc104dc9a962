import { Target, validate } from "targetkit";
import { report } from "./measure.mjs";

const MILLION = 1_000_000;

console.log("Resident memory after a collection; no spec repeats, and one in 100 is wrong");
for (let count = 1; count <= 10 * MILLION; count++) {
  if (count % 100 === 0) validate(`llvm -num_cores=${count}`);
  else new Target(`{"kind":"cuda","arch":"sm_80","model":"m${count}"}`).attrs;
  if (count !== MILLION && count % (5 * MILLION) !== 0) continue;
  globalThis.gc();
  report(`${count.toLocaleString("en")} resolutions`, `${(process.memoryUsage.rss() / MILLION).toFixed(0)} MB`);
}
