// Resolves a tag and an option string, and registers a tag.
import { listTags, registerTag, Target } from "targetkit";

console.log(new Target("nvidia/nvidia-a100").attrs.arch);
console.log(new Target("llvm -mtriple=aarch64-linux-gnu -mcpu=cortex-a76").features.has_dotprod);

registerTag("acme/board", { tag: "raspberry-pi/4b-aarch64", "num-cores": 2 });
console.log(listTags().get("acme/board").attrs["num-cores"]);
