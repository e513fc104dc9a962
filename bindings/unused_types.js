// At start-up embind registers some thirty types, but only integers cross this boundary.
// Leaving the rest out saves their time, and the JavaScript that would convert them.
// `bool` stays, because it brings a constant that the integers use without saying so.
for (const type of ["bigint", "emval", "float", "memory_view", "std_string", "std_wstring"]) {
  const name = `_embind_register_${type}`;
  addToLibrary({ [name]: () => {}, [`${name}__deps`]: [] });
}
