/** What a provider's webhook says, in words that are the same for every provider. */
import type { AdReferral } from '../conversations/ad-referral.js';
import type {
  LocationContent,
  MediaType,
  UnsupportedContent,
} from '../conversations/messages/content.js';
import type { IntakeFindings } from '../conversations/messages/masking.js';
import type { JsonObject } from '../platform/text/json.js';
import type { ChannelProblem } from './channel-error.js';
import type { Handoff } from '../conversations/handoff.js';

/** The contact's end of a chat. At least one of the two is known. */
export interface Party {
  /** Digits with the country code, exactly as the provider wrote them. */
  phone: string | null;
  /** A LID with its `@lid`, or Meta's business-scoped user id. */
  opaqueId: string | null;
}

export interface ReceivedFile {
  kind: 'FILE';
  mediaType: MediaType;
  caption: string | null;
  fileName: string | null;
  mimeType: string | null;
  /** Whatever the provider's `download` needs. It is stored until then. */
  source: JsonObject;
}

export interface CartItem {
  /** The business's own code for the product. */
  code: string | null;
  name: string | null;
  quantity: number;
  /** Of one, in whole units of the currency. */
  price: number | null;
}

/** Some providers tell only how many items it has, and their total. */
export interface ReceivedCart {
  kind: 'CART';
  items: CartItem[];
  itemCount: number | null;
  total: number | null;
  /** Three capital letters. */
  currency: string | null;
  note: string | null;
}

export type ReceivedBody =
  | { kind: 'TEXT'; text: string }
  | { kind: 'CHOICE'; title: string }
  | ReceivedFile
  | ReceivedCart
  | LocationContent
  | UnsupportedContent;

/** What a person typed in it, if anything. */
export function typedIn(body: ReceivedBody): string | null {
  if (body.kind === 'TEXT') return body.text;
  return body.kind === 'FILE' ? body.caption : null;
}

export interface ReceivedQuote {
  /** The provider's id for the quoted message. */
  id: string | null;
  /** As the sender's phone gives it, where the provider passes that on. */
  text: string | null;
  /** Set as it is stored, if secrets were masked in `text`. */
  findings?: IntakeFindings;
}

interface Written {
  /** The provider's id for the message. A second event with it is a repeat. */
  id: string;
  party: Party;
  /** Unix milliseconds, by the provider's clock. */
  writtenAt: number | null;
  body: ReceivedBody;
  quote?: ReceivedQuote;
}

export interface ContactMessage extends Written {
  kind: 'contact message';
  /** The name on the contact's profile. */
  name: string | null;
  referral: AdReferral | null;
  /** Set as it is stored, if secrets were masked in it. */
  findings?: IntakeFindings;
  /** For an edit, the id of the message that it changes, by which later quotes name it. */
  editOf?: string;
  /** On a message that another program answers, or that may have been answered since a backup. */
  handoff?: Handoff;
}

/** Typed on the business's phone, or the echo of a send. `party` is whom it went to. */
export interface OwnMessage extends Written {
  kind: 'own message';
  /** True only when the provider says that a program sent it. */
  isFromApi: boolean;
}

export interface ReceivedReaction extends Pick<Written, 'id' | 'party' | 'writtenAt'> {
  kind: 'reaction';
  /** The provider's id for the message that it is on. */
  targetId: string;
  /** Null takes the reaction away. */
  emoji: string | null;
  /** From the business's phone. */
  isOwn: boolean;
}

export interface Receipt {
  kind: 'receipt';
  /** The id that `send` returned. */
  id: string;
  status: 'SENT' | 'DELIVERED' | 'READ' | 'FAILED';
  /** The `reference` that `send` was given, where the provider hands it back. */
  reference: string | null;
  failure: { problem: ChannelProblem; code: string | null } | null;
}

/** The contact stopped or resumed the business's offers, in WhatsApp's own settings. */
export interface Preference {
  kind: 'preference';
  id: string;
  party: Party;
  isOptedOut: boolean;
}

export type ChannelEvent = Preference | ContactMessage | OwnMessage | ReceivedReaction | Receipt;

/** Acknowledged, logged and dropped. */
export interface Skipped {
  kind: 'skipped';
  /** Goes to the log, so it names a kind of payload and quotes nothing that a person wrote. */
  what: string;
  /** False for a payload that the provider's documentation does not describe. */
  isExpected: boolean;
  isForAnotherNumber?: boolean;
  isAboutConnection?: boolean;
}

/** A group, a status broadcast, a notice: known, and no business of an agent's. */
export function ignored(what: string): Skipped {
  return { kind: 'skipped', what, isExpected: true };
}

export function unknownPayload(what: string): Skipped {
  return { kind: 'skipped', what, isExpected: false };
}

/** The number connected or dropped. These come out of order, so the provider is asked which. */
export function connectionNotice(what: string): Skipped {
  return { ...ignored(what), isAboutConnection: true };
}

export function forAnotherNumber(): Skipped {
  return { ...ignored('another number'), isForAnotherNumber: true };
}
