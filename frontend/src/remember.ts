/** `Intl` is too slow to call for each of a week's thousands of episodes. */
export function remember<K, V>(known: Map<K, V>, key: K, work: () => V): V {
  if (!known.has(key)) known.set(key, work());
  return known.get(key)!;
}
