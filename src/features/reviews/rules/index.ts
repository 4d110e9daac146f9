// The rules that later features' rules may use. Unlike the feature's own index, this loads nothing impure.

export { bestFact, type Fact } from "./reasons.ts";
