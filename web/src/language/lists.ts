import { locale } from "./active";

let format: Intl.ListFormat | undefined;

/** Names joined as the locale does it: "A, B and C". */
export function listed(names: readonly string[]): string {
  // The first use of Intl is slow, and most boards open with no list to make.
  if (names.length < 2) return names[0] ?? "";
  format ??= new Intl.ListFormat(locale);
  return format.format(names);
}
