// The characters that the pictures' font has. This is not in `canvas.ts`, because only the drawing thread loads that.

const IN_FONT = /^[ -~¡-¨ª-¬®-ňŊ-ǃǅ-ɏəʻʼΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґҰұḀ-ẛẞẠ-ỹ‘’“”•…€™]+$/u;
const ORNAMENTS =
  /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Default_Ignorable_Code_Point}]/gu;

/**
 * A name as it can be drawn, without its emoji. Null if the font lacks any other character of it, or nothing is left.
 */
export function drawable(name: string): string | null {
  const text = name.normalize().replace(ORNAMENTS, "").replace(/\s+/g, " ").trim();
  return IN_FONT.test(text) ? text : null;
}
