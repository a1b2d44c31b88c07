import type { Chat } from '../chat/chat.js';
import { TYPING_MS } from '../chat/transcript.js';
import type { Settings } from '../settings.js';
import { button, element, icon, setText } from './dom.js';
import messageStyles from './messages.css?inline';
import panelStyles from './panel.css?inline';
import { Panel } from './panel.js';
import widgetStyles from './widget.css?inline';

const MAX_BADGE = 9;

/** A constructed sheet needs no permission from the site's content policy. */
function attachToPage(content: HTMLElement): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(widgetStyles + panelStyles + messageStyles);
  const host = document.createElement('crivo-webchat');
  const shadow = host.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(content);
  // The site cannot see that these come from a text field, and would take them for its shortcuts.
  for (const type of ['keydown', 'keyup', 'keypress']) {
    shadow.addEventListener(type, (event) => event.stopPropagation());
  }
  document.body.append(host);
}

export function mountWidget(chat: Chat, settings: Settings, title: string): void {
  const { texts, color, textColor } = settings;
  const panel = new Panel(chat, settings, title);
  const badge = element('span', { class: 'badge', 'aria-hidden': 'true' });
  const news = element('span', { class: 'unseen', id: 'news', role: 'status' });
  const attributes = { class: 'launcher', 'aria-haspopup': 'dialog', 'aria-describedby': 'news' };
  const launcher = button(attributes, toggle, icon('chat'), icon('down'), badge);
  let typingTimer: number | undefined;

  function toggle(): void {
    if (panel.element.open) panel.element.close();
    else panel.open();
    update();
  }

  function update(): void {
    const isOpen = panel.element.open;
    if (isOpen && !document.hidden) chat.markRead();
    const unread = isOpen ? 0 : chat.unreadCount;
    launcher.setAttribute('aria-label', isOpen ? texts.minimize : texts.open);
    launcher.setAttribute('aria-expanded', String(isOpen));
    setText(badge, unread > MAX_BADGE ? `${MAX_BADGE}+` : String(unread || ''));
    setText(news, unread > 0 ? texts.unread(unread) : '');
    panel.update();

    clearTimeout(typingTimer);
    if (chat.transcript.isTyping) typingTimer = window.setTimeout(update, TYPING_MS);
  }

  chat.onChange = update;
  document.addEventListener('visibilitychange', update);
  panel.element.addEventListener('close', () => {
    update();
    launcher.focus();
  });

  const root = element('div', { class: 'widget', lang: texts.language });
  root.style.setProperty('--accent', color);
  root.style.setProperty('--on-accent', textColor);
  root.append(launcher, news, panel.element);
  attachToPage(root);
}
