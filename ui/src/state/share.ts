function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** `next`, with every part that equals its place in `old` being that very part, so it is not redrawn. */
export function shareUnchanged<T>(old: unknown, next: T): T {
  if (!isObject(old) || !isObject(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const parts: Record<string, unknown> = next;
  const keys = Object.keys(parts);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    parts[key] = shareUnchanged(old[key], parts[key]);
    same &&= parts[key] === old[key];
  }
  return same ? (old as T) : next;
}
