function keep(last: unknown, next: unknown): unknown {
  if (typeof last !== 'object' || typeof next !== 'object' || last === null || next === null) {
    return next;
  }
  const old = last as Record<string, unknown>;
  const fresh = next as Record<string, unknown>;
  let same = old.length === fresh.length;
  for (const name in fresh) {
    if (fresh[name] !== old[name]) {
      fresh[name] = keep(old[name], fresh[name]);
      same &&= fresh[name] === old[name];
    }
  }
  return same ? last : next;
}

/** Gives each view the objects of the one before wherever the two are equal, so that those are not drawn again. */
export function unchangedKeeper<View>(): (next: View) => View {
  let last: View | undefined;
  return (next) => (last = keep(last, next) as View);
}
