import type { DominoesContext, DominoesServices } from "../dominoes/index.ts";
import { Reviews } from "./reviews.ts";
export function reviewsServices() {
  return { reviews: new Reviews() };
}

export type ReviewsServices = DominoesServices & ReturnType<typeof reviewsServices>;
export type ReviewsContext = DominoesContext & ReviewsServices;
