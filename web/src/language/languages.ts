/** Each language under its own name. The code's sentences are the English ones. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
  zh: "简体中文",
} as const;

export type Language = keyof typeof LANGUAGES;

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/**
 * The language to speak, and the locale for dates and numbers: the browser's own for that
 * language, if it has one. `wanted` is the browser's list, and `chosen` comes from Settings.
 */
export function negotiate(
  wanted: readonly string[],
  chosen: string | null,
): { language: Language; locale: string } {
  const codeOf = (tag: string): string => tag.toLowerCase().split("-")[0] ?? "";
  const language = [chosen ?? "", ...wanted.map(codeOf)].find(isLanguage) ?? "en";
  const locale = wanted.find((tag) => codeOf(tag) === language && isWellFormed(tag));
  return { language, locale: locale ?? (language === "en" ? "en-GB" : language) };
}

/** Some systems report tags such as `en-US@posix`, which Intl refuses. */
function isWellFormed(tag: string): boolean {
  return /^[a-z]{2}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);
}
