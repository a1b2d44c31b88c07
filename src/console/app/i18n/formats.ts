import { useLanguage, type Language } from './language.js';

export interface Formats {
  number: (value: number) => string;
  percent: (share: number) => string;
  reais: (centavos: number) => string;
  time: (instant: string) => string;
  date: (instant: string) => string;
  dateTime: (instant: string) => string;
  /** A calendar day such as `2026-03-09`, which has no zone. */
  day: (date: string) => string;
  /** In the largest unit that fits: `5 min`, `3 h`. */
  duration: (milliseconds: number) => string;
}

const MINUTE_MS = 60_000;

function formatsFor(language: Language): Formats {
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = new Intl.NumberFormat(language, options);
    return (value) => format.format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): ((instant: string) => string) => {
    const format = new Intl.DateTimeFormat(language, options);
    return (instant) => format.format(new Date(instant));
  };
  const currency = numbers({ style: 'currency', currency: 'BRL' });

  return {
    number: numbers({ maximumFractionDigits: 2 }),
    percent: numbers({ style: 'percent' }),
    reais: (centavos) => currency(centavos / 100),
    time: dates({ timeStyle: 'short' }),
    date: dates({ dateStyle: language === 'en' ? 'medium' : 'short' }),
    dateTime: dates({ dateStyle: language === 'en' ? 'medium' : 'short', timeStyle: 'short' }),
    day: dates({ day: '2-digit', month: language === 'en' ? 'short' : '2-digit', timeZone: 'UTC' }),
    duration(milliseconds) {
      const minutes = Math.floor(milliseconds / MINUTE_MS);
      if (minutes < 1) return '<1 min';
      if (minutes < 60) return `${minutes} min`;
      return minutes < 24 * 60
        ? `${Math.floor(minutes / 60)} h`
        : `${Math.floor(minutes / (24 * 60))} d`;
    },
  };
}

/** Made once, since formatters are slow to make and every message and row needs them. */
const FORMATS = { 'pt-BR': formatsFor('pt-BR'), en: formatsFor('en') };

export function useFormats(): Formats {
  return FORMATS[useLanguage().language];
}

/** A Brazilian number as people write it. Any other stays as it is. */
export function formatPhone(phone: string): string {
  return phone.replace(/^\+55(\d\d)(\d{4,5})(\d{4})$/, '($1) $2-$3');
}
