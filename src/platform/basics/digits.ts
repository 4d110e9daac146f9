const DIGIT = /\p{Nd}/u;

/** Any script's decimal digits, as 0 to 9. */
export function withAsciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode promises that digits come in whole runs of ten, from 0 up. Some runs adjoin.
    const code = digit.codePointAt(0) as number;
    let first = code;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}
