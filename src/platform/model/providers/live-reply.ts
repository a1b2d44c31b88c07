import type { ChatRequest } from '../types.js';
import { LiveText } from './live-text.js';
import { toolNamesIn } from './usable-reply.js';

/** Shows a listener the answer while it is written, and never anything else that a model writes. */
export class LiveReply {
  private readonly live: LiveText;
  private shown = '';

  /** Unless `isTrusted`, what looks like prose may be reasoning with no opening tag. */
  constructor(
    request: ChatRequest,
    private readonly show: (piece: string) => void,
    isTrusted: boolean,
  ) {
    const { labels = [], headings = [] } = request.markers ?? {};
    this.live = new LiveText(toolNamesIn(request), [...labels, ...headings], isTrusted);
  }

  readonly add = (piece: string): void => {
    this.release(this.live.add(piece));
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
