/** What goes in a message's bubble, and under it. */
import { readMessage } from '../../markup/markup.js';
import type { Message } from '../chat/transcript.js';
import type { Texts } from '../texts.js';
import { button, element, icon, link, type IconName } from './dom.js';
import { richText } from './rich-text.js';
import { storedFile, type Download } from './stored-file.js';

type Content<Type> = Extract<Message['content'], { __typename: Type }>;

export function bubble(text: string, isByContact = false): HTMLElement {
  return element(
    'p',
    { class: 'bubble', dir: 'auto' },
    ...richText(readMessage(text, isByContact)),
  );
}

function card(href: string, iconName: IconName, title: string, detail: string): HTMLElement {
  const words = element('span', {}, element('b', {}, title), element('small', {}, detail));
  const made = link(href, icon(iconName), words);
  made.className = 'card';
  return made;
}

/** Only the site's own files and its catalog's photos load unasked: a host learns who is visiting. */
function media(content: Content<'MediaContent'>, texts: Texts): Node {
  const { mediaType, url, caption, fileName, isProductPhoto } = content;
  const { origin, host } = new URL(url);
  const name = fileName ?? texts.media[mediaType];
  const asLink = card(url, 'file', name, host);
  if ((origin !== location.origin && !isProductPhoto) || mediaType === 'DOCUMENT') return asLink;

  const player = { src: url, controls: '', preload: 'metadata', 'aria-label': name };
  const file =
    mediaType === 'IMAGE'
      ? element('img', { referrerpolicy: 'no-referrer', src: url, alt: caption ?? name })
      : element(mediaType === 'AUDIO' ? 'audio' : 'video', player);
  const shown = mediaType === 'IMAGE' ? link(url, file) : file;
  file.addEventListener('error', () => shown.replaceWith(asLink));
  return shown;
}

function place(content: Content<'LocationContent'>, texts: Texts): Node {
  const { name, address, latitude, longitude } = content;
  const map = `https://maps.google.com/?q=${latitude},${longitude}`;
  return card(map, 'pin', name ?? texts.location, address ?? texts.openMap);
}

function choices(
  { style, listLabel, options }: Content<'OptionsContent'>,
  texts: Texts,
  onPick: (title: string) => void,
): Node {
  const buttons = options.map(({ title, description }) =>
    button({}, () => onPick(title), title, description && element('small', {}, description)),
  );
  const kind = style === 'LIST' ? 'list' : 'chips';
  return element('fieldset', { class: kind, 'aria-label': listLabel ?? texts.options }, ...buttons);
}

/** Plain text, so that every character stays. A page on plain HTTP is given no clipboard. */
function pixCode(code: string, texts: Texts): Node[] {
  const shown = element('p', { class: 'bubble pix', translate: 'no' }, code);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      copier.textContent = texts.pixCopied;
    } catch {
      getSelection()?.selectAllChildren(shown);
      copier.textContent = texts.pixSelected;
    }
  }
  const copier = button({ class: 'card', 'aria-live': 'polite' }, () => void copy(), texts.copyPix);
  return [shown, copier];
}

export function contentOf(
  { text, content, author }: Message,
  texts: Texts,
  onPick: (title: string) => void,
  download: Download,
): Node[] {
  const isByContact = author === 'CONTACT';
  switch (content?.__typename) {
    case 'OptionsContent':
      return [bubble(content.body), choices(content, texts, onPick)];
    case 'MediaContent':
      return [media(content, texts), ...(content.caption ? [bubble(content.caption)] : [])];
    case 'AttachmentContent':
      return [
        storedFile(content, texts, download),
        ...(content.caption ? [bubble(content.caption, isByContact)] : []),
      ];
    case 'PixContent':
      return pixCode(text, texts);
    case 'LocationContent':
      return [place(content, texts)];
    default:
      return [bubble(text, isByContact)];
  }
}
