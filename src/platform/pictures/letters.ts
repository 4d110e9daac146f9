// Which of a user's letters the pictures' font has. It is apart from the canvas, which only the drawing thread loads.

const IN_FONT = /^[ -~¡-¨ª-¬®-ňŊ-ǃǅ-ɏəʻʼΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґҰұḀ-ẛẞẠ-ỹ‘’“”•…€™]+$/u;
const ORNAMENTS =
  /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Default_Ignorable_Code_Point}]/gu;

/** A name as it can be drawn, without its emoji; null if any of the rest would be a box, or nothing is left. */
export function drawable(name: string): string | null {
  const text = name.normalize().replace(ORNAMENTS, "").replace(/\s+/g, " ").trim();
  return IN_FONT.test(text) ? text : null;
}
