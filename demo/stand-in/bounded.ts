/** Keeps `map` near `most` entries. Past that, it drops the oldest tenth but for those that are still needed. */
export function forgetOldest<Value>(map: Map<string, Value>, most: number, isNeeded: (value: Value) => boolean): void {
  if (map.size <= most) return;
  for (const [key, value] of map) {
    if (map.size <= most * 0.9) return;
    if (!isNeeded(value)) map.delete(key);
  }
}
