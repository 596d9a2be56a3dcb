/** `next`, but with the objects of `last` wherever the two are equal, so that those parts are not drawn again. */
export function keepUnchanged<T>(last: T | undefined, next: T): T {
  if (typeof last !== 'object' || typeof next !== 'object' || last === null || next === null) {
    return next;
  }
  const old = last as Record<string, unknown>;
  const fresh = next as Record<string, unknown>;
  let same = old.length === fresh.length;
  for (const name in fresh) {
    if (fresh[name] !== old[name]) {
      fresh[name] = keepUnchanged(old[name], fresh[name]);
      same &&= fresh[name] === old[name];
    }
  }
  return same ? last : next;
}
