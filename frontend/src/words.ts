// Text in the user's language. The card's editor and the messages have no `hass` of their own, so
// the language is the page's. A change of it makes a new `Home`, which redraws everything.

import { application } from "./application";
import { MINUTE } from "./clock";
import de from "./languages/de.json";
import en from "./languages/en.json";
import fr from "./languages/fr.json";
import nl from "./languages/nl.json";
import { remember } from "./remember";

export type Key = keyof typeof en;
export type Values = Record<string, string | number>;
/** A text, or its forms for each plural category of `count`. */
type Entry = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

const LANGUAGES: Record<string, Record<Key, Entry>> = { de, en, fr, nl };
// A locale that writes numbers in each of the ways that a user's profile offers.
const NUMBER_LOCALES: Record<string, string | undefined> = {
  comma_decimal: "en",
  decimal_comma: "de",
  space_comma: "fr",
  quote_decimal: "de-CH",
  none: "en",
  system: undefined,
};

const numberFormats = new Map<string, Intl.NumberFormat>();

/** The user's language, with its region, or English if there is no translation. */
function spoken(): string {
  const { language } = application().hass.locale;
  return language.split("-")[0] in LANGUAGES ? language : "en";
}

function formatted(value: number, locale: string | undefined, options: Intl.NumberFormatOptions) {
  const make = () => new Intl.NumberFormat(locale, options);
  return remember(numberFormats, JSON.stringify([locale, options]), make).format(value);
}

/** Whether there is a text for a code from the server, which may be of a later release. */
export function isKey(key: string): key is Key {
  return Object.hasOwn(en, key);
}

export function say(key: Key, values: Values = {}): string {
  const language = spoken();
  const entry = LANGUAGES[language.split("-")[0]][key];
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

export function sayOr(key: string, fallback: Key, values?: Values): string {
  return say(isKey(key) ? key : fallback, values);
}

export function list(items: string[]): string {
  return new Intl.ListFormat(spoken()).format(items);
}

export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  const { language, number_format: format } = application().hass.locale;
  const locale = format in NUMBER_LOCALES ? NUMBER_LOCALES[format] : language;
  return formatted(value, locale, format === "none" ? { ...options, useGrouping: false } : options);
}

export function percent(share: number): string {
  return formatted(share, spoken(), { style: "percent" });
}

export function duration(seconds: number): string {
  const of = (unit: string, count: number) => formatted(count, spoken(), { style: "unit", unit });
  if (seconds < MINUTE) return of("second", Math.floor(seconds));
  const total = Math.round(seconds / MINUTE);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours && of("hour", hours), minutes && of("minute", minutes)].filter(Boolean).join(" ");
}

/** The length of a span, counted between the minutes that are shown for its edges. */
export function length({ start, end }: { start: number; end: number }): string {
  if (end - start < MINUTE) return duration(end - start);
  return duration((Math.floor(end / MINUTE) - Math.floor(start / MINUTE)) * MINUTE);
}

interface Refusal {
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Values;
}

/** What went wrong with a request. The server words it in English, and names its translation. */
export async function messageOf(error: unknown): Promise<string> {
  const refusal = (error ?? {}) as Refusal;
  const { translation_domain: domain, translation_key: key } = refusal;
  const english = refusal.message?.replace(/^Validation error: /, "");
  if (!domain || !key) return english ?? say("common.unreachable");
  const localize = await application()
    .hass.loadBackendTranslation("exceptions", domain)
    .catch(() => undefined);
  const path = `component.${domain}.exceptions.${key}.message`;
  return localize?.(path, refusal.translation_placeholders) || english!;
}
