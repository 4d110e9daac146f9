declare module "edmonds-blossom-fixed" {
  /** Gives each vertex's mate in the heaviest matching, or -1. With `isLargest`, only the largest matchings count. */
  export default function blossom(edges: [one: number, other: number, weight: number][], isLargest: boolean): number[];
}
