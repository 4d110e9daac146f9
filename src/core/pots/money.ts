export const MAX_POT = 1_000_000_000_000;

const grouped = new Intl.NumberFormat("en-US");

export function count(value: number): string {
  // A bet formats a dozen numbers, most of them small, and Intl is slow.
  return value >= 0 && value < 1000 ? String(value) : grouped.format(value);
}

export function money(dollars: number): string {
  return dollars < 0 ? `-$${count(-dollars)}` : `$${count(Math.abs(dollars))}`;
}

export function signedMoney(dollars: number): string {
  return dollars > 0 ? `+${money(dollars)}` : money(dollars);
}
