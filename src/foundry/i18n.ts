export type Placeholders = Readonly<Record<string, string | number>>;

export function language(): string {
  return game.i18n.lang;
}

/** Plain text for a key under `FALLS`, in this user's language. */
export function t(key: string, data: Placeholders = {}): string {
  const texts = Object.entries(data).map(([name, value]): [string, string] => [name, String(value)]);
  return game.i18n.format(`FALLS.${key}`, Object.fromEntries(texts));
}

/** For a key that holds `one` and `other`: French counts 0 and 1.5 as singular, English does not. */
export function plural(key: string, count: number, data: Placeholders = {}): string {
  const form = new Intl.PluralRules(language()).select(count) === "one" ? "one" : "other";
  return t(`${key}.${form}`, { count, ...data });
}

export function signed(bonus: number): string {
  return `${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}`;
}
