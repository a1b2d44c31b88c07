import { CALL_OPENINGS } from './call-text.js';
import { endsBlock, type Marker, markersIn } from './reasoning-text.js';

/** Every way that reasoning can begin, other than with a bracket or a backtick. */
const REASONING_OPENINGS = [
  'analysis',
  'commentary',
  'assistant',
  'thought',
  'thinking process:',
  'here is my ',
  "here's my ",
  'here are my ',
];
const OPENINGS = [...REASONING_OPENINGS, ...CALL_OPENINGS];

const MARKUP_START = /[<[{`◁]/;
const TAG_START = /^[<[◁]/;
const TAG_END = /[>\]▷]/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** As in "<3", "R$ < 100" and "[1]". No markup has a digit there. */
const BRACKET_AND_DIGIT = /^[<[] ?\d/;
const BRACKET_ALONE = /^[<[] ?$/;
/** A label in bold is cut out with its asterisks, so they wait for what follows them. */
const EMPHASIS_ALONE = /^[*_]{1,2}$/;
const EMPHASIS_AND_BRACKET = /^[*_]{1,2}[[(]/;

/** Bounds the text that is read again with each piece, which keeps the total time linear. */
const MAX_LOOKAHEAD = 128;

type State =
  { at: 'START' } | { at: 'REASONING'; block: string } | { at: 'PROSE' } | { at: 'STOPPED' };

/**
 * Decides what part of a streamed reply may be shown before the reply is complete. It skips leading
 * reasoning blocks, releases prose, and stops for good at anything that looks like markup. Stopping
 * by mistake only delays the rest, which the caller takes from the finished reply.
 */
export class LiveText {
  private readonly toolNames: readonly string[];
  private readonly openings: readonly string[];
  private state: State = { at: 'START' };
  private pending = '';
  private isInsideWord = false;

  /** It also stops at any of `unwanted`. Unless `trustsProse`, a reasoning block must end first. */
  constructor(
    toolNames: readonly string[],
    unwanted: readonly string[],
    private trustsProse: boolean,
  ) {
    this.toolNames = toolNames.map((name) => name.toLowerCase());
    const starts = unwanted.map((text) => text.slice(0, MAX_LOOKAHEAD).toLowerCase());
    this.openings = [...OPENINGS, ...starts];
  }

  /** Takes the next piece, and returns the text that it lets out, which may be empty. */
  add(piece: string): string {
    if (this.state.at === 'STOPPED') return '';
    this.pending += piece;
    // Most pieces of reasoning cannot complete a tag, and need no search.
    if (this.state.at === 'REASONING' && !TAG_END.test(piece)) {
      this.pending = this.pending.slice(-MAX_LOOKAHEAD);
      return '';
    }
    while (this.skipMarkup());
    return this.state.at === 'PROSE' ? this.releaseProse() : '';
  }

  /** Returns whether it moved on, so that there may be more to skip. */
  private skipMarkup(): boolean {
    if (this.state.at === 'START') return this.skipLeadingMarker();
    return this.state.at === 'REASONING' && this.skipBlock(this.state.block);
  }

  private skipLeadingMarker(): boolean {
    this.pending = this.pending.trimStart();
    if (this.pending === '') return false;
    const ahead = this.pending.slice(0, MAX_LOOKAHEAD);
    if (!TAG_START.test(ahead) || BRACKET_AND_DIGIT.test(ahead)) {
      this.state = { at: this.trustsProse ? 'PROSE' : 'STOPPED' };
      return false;
    }

    const marker = markersIn(ahead).next().value;
    if (marker?.start !== 0 || !isComplete(marker, ahead)) {
      if (ahead.length === MAX_LOOKAHEAD) this.state = { at: 'STOPPED' };
      return false;
    }
    this.pending = this.pending.slice(marker.end);
    if (marker.role === 'OPEN') this.state = { at: 'REASONING', block: marker.name };
    else if (!precedesAnswer(marker)) this.state = { at: 'STOPPED' };
    return true;
  }

  private skipBlock(block: string): boolean {
    for (const marker of markersIn(this.pending)) {
      // With a block inside a block, only the whole text tells which closing tag is the last.
      const isNested =
        marker.role === 'OPEN' && marker.name === block && TAG_START.test(marker.text);
      if (!isNested && !(endsBlock(marker, block) && isComplete(marker, this.pending))) continue;
      if (isNested || marker.role === 'CALL') {
        this.state = { at: 'STOPPED' };
        return false;
      }
      this.pending = this.pending.slice(marker.end);
      this.state = { at: 'START' };
      this.trustsProse = true;
      return true;
    }
    this.pending = this.pending.slice(-MAX_LOOKAHEAD);
    return false;
  }

  private releaseProse(): string {
    const text = this.pending;
    let end = 0;
    for (; end < text.length; end++) {
      const character = text.charAt(end);
      if (!this.isInsideWord || !WORD_CHARACTER.test(character)) {
        const kind = this.classify(text.slice(end, end + MAX_LOOKAHEAD));
        if (kind === 'MARKUP') this.state = { at: 'STOPPED' };
        if (kind !== 'PROSE') break;
      }
      this.isInsideWord = WORD_CHARACTER.test(character);
    }
    this.pending = text.slice(end);
    return text.slice(0, end);
  }

  /** What the first character belongs to. */
  private classify(text: string): 'PROSE' | 'MARKUP' | 'UNKNOWN' {
    if (MARKUP_START.test(text.charAt(0))) {
      if (BRACKET_ALONE.test(text)) return 'UNKNOWN';
      return BRACKET_AND_DIGIT.test(text) ? 'PROSE' : 'MARKUP';
    }
    if (EMPHASIS_ALONE.test(text)) return 'UNKNOWN';
    if (EMPHASIS_AND_BRACKET.test(text)) return 'MARKUP';
    const ahead = text.toLowerCase();
    if (this.openings.some((opening) => ahead.startsWith(opening))) return 'MARKUP';

    // A tool's name may be an ordinary word, so what follows it decides.
    const following = this.toolNames
      .filter((name) => ahead.startsWith(name))
      .map((name) => /[^\s:]/.exec(ahead.slice(name.length))?.[0]);
    if (following.some((next) => next === '(' || MARKUP_START.test(next ?? ''))) return 'MARKUP';
    if (following.includes(undefined)) return text.length < MAX_LOOKAHEAD ? 'UNKNOWN' : 'MARKUP';

    const mayBecome = (word: string): boolean => word.startsWith(ahead);
    return this.openings.some(mayBecome) || this.toolNames.some(mayBecome) ? 'UNKNOWN' : 'PROSE';
  }
}

/** A marker at the very end may still grow, unless its closing bracket has come. */
function isComplete(marker: Marker, text: string): boolean {
  return marker.end < text.length || TAG_END.test(marker.text.slice(-1));
}

function precedesAnswer({ role, text }: Marker): boolean {
  // Until its line ends, `<s>` may be the start of a struck-out price.
  if (role === 'DROP') return text.toLowerCase() !== '<s>';
  return role === 'FINAL' || role === 'WRAPPER' || role === 'TURN_START';
}
