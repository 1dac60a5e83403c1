/** Gives a function that counts a key, and says how often it has been counted this second. It forgets all each second. */
export function perSecond<Key>(): (key: Key) => number {
  const counts = new Map<Key, number>();
  let since = Number.NEGATIVE_INFINITY;
  return (key) => {
    const now = performance.now();
    if (now - since >= 1000) {
      counts.clear();
      since = now;
    }
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  };
}
