/**
 * The language to show, and the locale for dates and numbers. `chosen` wins over the browser's `tags`; those still give
 * the region, so that a British browser gets British dates.
 */
export function pickLanguage(available: string[], chosen: string, tags: readonly string[]) {
  const languageOf = (tag: string) => tag.split("-")[0] as string;
  const language = [chosen, ...tags.map(languageOf)].find((wanted) => available.includes(wanted)) ?? "en";
  const locale = tags.find((tag) => languageOf(tag) === language && /^[a-z]+-[A-Z]{2}$/.test(tag)) ?? language;
  return { language, locale };
}

/** A language's name in that language, so that its speakers can find it. */
export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
