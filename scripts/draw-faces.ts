// Draws the dice faces in assets/. They are kept as files so that starting the bot does not load the canvas.
import { writeFileSync } from "node:fs";
import { drawPips } from "../src/features/dominoes/pictures/pips.ts";
import { box, INK, onCard } from "../src/platform/pictures/canvas.ts";

for (const face of [1, 2, 3, 4, 5, 6]) {
  const card = onCard(128, 128, "transparent", (pen) => {
    // The dark edge keeps a pale die visible on a light theme.
    box(pen, 3, 3, 122, 122, 28, "#4e5058");
    box(pen, 8, 8, 112, 112, 23, INK.ivory);
    drawPips(pen, face, 6, 6, 116);
  });
  writeFileSync(`assets/die-${face}.png`, card.toBuffer("image/png"));
}
