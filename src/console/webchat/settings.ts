import { ENGLISH, PORTUGUESE, type Texts } from './texts.js';
import { warn } from './warn.js';

const DEFAULT_COLOR = '#0f766e';
const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;
/** The relative luminance at which black and white have the same contrast. */
const MIDDLE_LUMINANCE = 0.179;

export interface Settings {
  apiUrl: string;
  agentId: string;
  title: string | undefined;
  greeting: string;
  color: string;
  /** Black or white, whichever reads better on `color`. */
  textColor: string;
  texts: Texts;
}

function readColor(given = ''): string {
  if (HEX_COLOR.test(given)) return given.length === 4 ? given.replace(/\w/g, '$&$&') : given;
  if (given) warn(`data-color must be a colour such as ${DEFAULT_COLOR}, and is "${given}".`);
  return DEFAULT_COLOR;
}

function textColorOn(color: string): string {
  const channel = (at: number): number => {
    const value = parseInt(color.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return luminance > MIDDLE_LUMINANCE ? '#000' : '#fff';
}

export function readSettings({ src, dataset }: HTMLScriptElement): Settings {
  const language = dataset.language || document.documentElement.lang || navigator.language;
  const texts = /^pt\b/i.test(language) ? PORTUGUESE : ENGLISH;
  const color = readColor(dataset.color);
  return {
    apiUrl: new URL('graphql', src).href,
    agentId: dataset.agent ?? '',
    title: dataset.title || undefined,
    greeting: dataset.greeting ?? texts.greeting,
    color,
    textColor: textColorOn(color),
    texts,
  };
}
