// `text::Formats`, from the browser's Intl.

const dateStyles = {
  short: { dateStyle: 'short' },
  shortWithTime: { dateStyle: 'short', timeStyle: 'short' },
  monthAndDay: { month: 'short', day: 'numeric' },
  monthAndYear: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
} as const;

export interface FormatCalls {
  systemLanguages(): readonly string[];
  useLanguage(code: string, chosen: boolean): void;
  number(value: number, decimals: number): string;
  /** `time` is in seconds, and already local. */
  date(time: number, style: keyof typeof dateStyles): string;
  graphemes(text: string): string[];
}

/** Making a formatter is slow, and a screen formats its numbers at every action. */
function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** `onLocale` hears the language of the text, with the region of the numbers if that has the same language. */
export function intlFormats(onLocale: (tag: string) => void): FormatCalls {
  const system = new Intl.NumberFormat().resolvedOptions().locale;
  let locale = system;
  const numbers = new Map<number, Intl.NumberFormat>();
  const dates = new Map<string, Intl.DateTimeFormat>();
  return {
    systemLanguages: () => navigator.languages,
    useLanguage(code, chosen) {
      const sameLanguage = system.split('-')[0] === code;
      locale = chosen && !sameLanguage ? code : system;
      numbers.clear();
      dates.clear();
      onLocale(sameLanguage ? system : code);
    },
    number(value, decimals) {
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      return cached(numbers, decimals, () => new Intl.NumberFormat(locale, digits)).format(value);
    },
    date(time, style) {
      const make = () => new Intl.DateTimeFormat(locale, { ...dateStyles[style], timeZone: 'UTC' });
      return cached(dates, style, make).format(time * 1000);
    },
    graphemes: (text) => Array.from(new Intl.Segmenter().segment(text.normalize()), (part) => part.segment),
  };
}
