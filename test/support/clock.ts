/** The settings (`env`) of a bot whose wall clock is this far ahead. */
export function hostClock(aheadMs) {
  const shim = `const real = Date.now; Date.now = () => real() + ${aheadMs};`;
  return { env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shim)}` } };
}
