/** What to draw, in plain values that can cross to the drawing thread. Its words come ready-made. */
export interface Scene {
  /** Used in the picture's file name. */
  kind: string;
  /** The path under src/, without its ending, of a module whose `draw` gives this scene's canvas. */
  drawnBy: string;
  /** A PNG costs four times what a JPEG does, so pictures that are drawn at every move are JPEGs. */
  format: "png" | "jpeg";
}

export interface Picture {
  scene: Scene;
  alt: string;
  /**
   * Embed fields that say the same, for when the picture is not attached. Fields that the embed already has are left
   * out.
   */
  fallbackFields?: { name: string; value: string }[];
  /** Puts the picture above the embed, not at its foot, so that a phone shows the text beside the buttons. */
  isAbove?: boolean;
}
