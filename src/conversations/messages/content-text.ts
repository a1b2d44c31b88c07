/** Rich messages as text, for the clients and phones that show nothing else. */
import type { LocationContent, MessageOption, RichContent, TemplateContent } from './content.js';

function lines(...texts: (string | null)[]): string {
  return texts.filter(Boolean).join('\n');
}

export function optionText({ title, description }: MessageOption): string {
  return description ? `${title} — ${description}` : title;
}

export function locationText({ name, address, latitude, longitude }: LocationContent): string {
  return lines(name, address, `https://maps.google.com/?q=${latitude},${longitude}`);
}

function templateText({ name, parameters, text }: TemplateContent): string {
  return text ?? lines(`[Modelo ${name}]`, ...parameters.map(({ value }) => value));
}

export function plainTextOf(content: RichContent): string {
  switch (content.kind) {
    case 'OPTIONS': {
      const numbered = content.options.map((option, at) => `${at + 1}. ${optionText(option)}`);
      return `${content.body}\n\n${numbered.join('\n')}`;
    }
    case 'MEDIA':
      return lines(content.caption, content.url);
    case 'LOCATION':
      return locationText(content);
    case 'TEMPLATE':
      return templateText(content);
  }
}
