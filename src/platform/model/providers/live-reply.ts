import type { ChatRequest, RawReply } from '../types.js';
import { LiveText } from './live-text.js';
import { markersIn } from './reasoning-text.js';
import { toolNamesIn } from './usable-reply.js';

/** Whether the reply starts with untagged reasoning, as when the chat template opens it itself. */
export function hasUnopenedReasoning({ text }: RawReply): boolean {
  for (const { role, start } of markersIn(text)) {
    if (role === 'OPEN') return false;
    if (role === 'CLOSE') return true;
    if (role === 'FINAL' || role === 'WRAPPER') return text.slice(0, start).trim() !== '';
  }
  return false;
}

/** Shows a listener the answer while it is written, and never anything else that a model writes. */
export class LiveReply {
  private readonly live: LiveText;
  private shown = '';

  /** Unless `isTrusted`, what looks like prose may be reasoning, and waits for the reply's end. */
  constructor(
    request: ChatRequest,
    private readonly show: (piece: string) => void,
    private readonly isTrusted: boolean,
  ) {
    const { labels = [], headings = [] } = request.markers ?? {};
    this.live = new LiveText(toolNamesIn(request), [...labels, ...headings]);
  }

  readonly add = (piece: string): void => {
    if (this.isTrusted) this.release(this.live.add(piece));
  };

  /** Takes the finished answer, and shows what was held back. */
  finish(text: string): void {
    if (text.startsWith(this.shown)) this.release(text.slice(this.shown.length));
  }

  private release(piece: string): void {
    this.shown += piece;
    if (piece !== '') this.show(piece);
  }
}
