const rules = new Intl.PluralRules("en");

export const count = (n: number, one: string, other = `${one}s`) =>
  `${n} ${rules.select(n) === "one" ? one : other}`;
