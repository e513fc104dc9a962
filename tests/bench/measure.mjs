export function milliseconds(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The least time that each action took. They take turns, so that a busy moment hits all of them. */
export function fastest(rounds, actionsOfRound) {
  let best = [];
  for (let round = 0; round < rounds; round++) {
    best = actionsOfRound().map((action, index) => Math.min(best[index] ?? Infinity, milliseconds(action)));
  }
  return best;
}

export const report = (name, figure) => console.log(`  ${name.padEnd(44)}${figure}`);
