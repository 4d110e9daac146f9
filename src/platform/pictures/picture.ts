/** What to draw, in plain values that can cross to the drawing thread. Its words come ready-made. */
export interface Scene {
  /** It names the file. */
  kind: string;
  /** The path under src/, without its ending, of a module whose `draw` gives this scene's canvas. */
  drawnBy: string;
  /** A PNG costs four times what a JPEG does, so pictures that are drawn at every move are JPEGs. */
  format: "png" | "jpeg";
}

export interface Picture {
  scene: Scene;
  alt: string;
  /** Embed fields that say the same, for when it is not attached. Any that the embed has already is left out. */
  standIns?: { name: string; value: string }[];
  /** Above the embed, not at its foot, so that the text is what a phone shows beside the buttons. */
  isAbove?: boolean;
}
