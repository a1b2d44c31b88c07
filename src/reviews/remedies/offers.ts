/** Works out the remedies that fit a finding, from where each of its data came. */
import type { Brief } from '../../agents/agent.js';
import type { EmailHit } from '../../detectors/emails.js';
import { maskHit } from '../../detectors/mask.js';
import type { PersonalDataHit } from '../../detectors/personal-data/index.js';
import type { PhoneHit } from '../../detectors/phones.js';
import { PERSONAL_DATA_NAMES } from '../../guardrails/checks/personal-data-names.js';
import {
  DraftData,
  FINDERS,
  resultOf,
  type SharingConfig,
  type SharingKind,
} from '../../guardrails/checks/unshareable.js';
import type { Evidence, Source, TurnEvidence } from '../../guardrails/evidence.js';
import { markShared, type SharingTrigger } from '../../guardrails/shared-results.js';
import type { Remedy } from './remedy.js';

/** It bounds the work on a draft that is a list of phones. */
const MAX_DATA = 20;
/** The most characters between a branch and its account. */
const MAX_ACCOUNT_GAP = 30;

type Datum = EmailHit | PhoneHit | PersonalDataHit;
type Parts = [Datum, ...Datum[]];

/** What one version of an agent lets one check pass. */
export interface Sharing {
  brief: Brief;
  config: SharingConfig;
  triggers: (SharingTrigger & { isWebhook: boolean })[];
}

export interface ReviewedText {
  draft: string;
  evidence: TurnEvidence;
  /** The phones and the e-mail on record for the conversation's contact. */
  contactData: string[];
  /** Some were redacted or deleted, so the evidence no longer shows all that the contact wrote. */
  hasLostMessages: boolean;
}

export type Change =
  | { kind: 'ADD_SHAREABLE'; entry: string; isListedIn(shareable: string[]): boolean }
  | { kind: 'SHARE_RESULTS'; triggerId: string }
  | { kind: 'ALLOW_FROM_CONVERSATION' };

export interface Offer {
  remedy: Remedy;
  /** It may hold the datum unmasked. */
  change: Change;
  /** False once its data pass, by this remedy or by any other setting. */
  isNeeded: boolean;
}

type Fit = Omit<Offer, 'isNeeded'>;

const HEAR_BACK: Fit = {
  remedy: { key: 'conversation', kind: 'ALLOW_FROM_CONVERSATION' },
  change: { kind: 'ALLOW_FROM_CONVERSATION' },
};

/** A person's document, card or secret. A Pix key of eleven digits is a CPF with a typo. */
function isPersonal({ type, value }: Datum): boolean {
  if (type === 'PIX_KEY') return /^\d{11}$/.test(value);
  return !['PHONE', 'EMAIL', 'CNPJ', 'BANK_ACCOUNT'].includes(type);
}

/** A branch and an account are found apart, and neither is of use alone. */
function withAccountsJoined(data: Datum[]): Parts[] {
  const joined: Parts[] = [];
  for (const datum of data) {
    const last = joined.at(-1);
    const isSecondPart =
      last?.length === 1 &&
      [last[0], datum].every(({ type }) => type === 'BANK_ACCOUNT') &&
      datum.start - last[0].end <= MAX_ACCOUNT_GAP;
    if (isSecondPart) last.push(datum);
    else joined.push([datum]);
  }
  return joined;
}

class Origins {
  private readonly evidence: Evidence;
  private readonly data: DraftData<Datum>;

  constructor(
    kind: SharingKind,
    private readonly review: ReviewedText,
    private readonly earlier: Sharing,
    private readonly now: Sharing,
  ) {
    this.evidence = { ...review.evidence, brief: earlier.brief };
    this.data = new DraftData<Datum>(FINDERS[kind], review.draft, this.evidence);
  }

  offers(): Offer[] {
    const found = this.data.unshareable(this.earlier.config, this.evidence);
    const distinct = [...new Map(found.map((datum) => [datum.value, datum])).values()];
    const failing = this.failingWith(this.now, ({ id }) => this.current(id)?.shareResults === true);

    const offers = new Map<string, Offer>();
    for (const parts of withAccountsJoined(distinct).slice(0, MAX_DATA)) {
      const fails = parts.some(({ start }) => failing.has(start));
      for (const fit of this.fitting(parts)) {
        const isNeeded = fails || offers.get(fit.remedy.key)?.isNeeded === true;
        offers.set(fit.remedy.key, { ...fit, isNeeded });
      }
    }
    return [...offers.values()];
  }

  private fitting(parts: Parts): Fit[] {
    // A branch's few digits turn up in any text, so the account tells the origin.
    const datum = parts.reduce((one, other) =>
      other.value.length > one.value.length ? other : one,
    );
    const { conversation, sources } = this.evidence;
    const holds = (texts: string[]): boolean => this.data.heldBy(texts, [datum]).length > 0;
    const written = conversation.filter(({ role }) => role === 'contact').map(({ text }) => text);
    if (holds(written)) return [HEAR_BACK];

    const holders = sources.filter((source) => holds([resultOf(source)]));
    const mayBeContacts =
      isPersonal(datum) ||
      this.review.hasLostMessages ||
      holds(this.review.contactData) ||
      holders.some((source) => this.isAboutPeople(source));
    return [...this.sharingOf(datum, holders), ...(mayBeContacts ? [] : [this.adding(parts)])];
  }

  /** Of a webhook's or an external agent's result, only the operator can tell. */
  private isAboutPeople({ trigger: name }: Source): boolean {
    const trigger = this.earlier.triggers.find((each) => each.name === name);
    return name !== undefined && !trigger?.hasBusinessData && !trigger?.isWebhook;
  }

  private sharingOf(datum: Datum, holders: Source[]): Fit[] {
    return this.earlier.triggers.flatMap(({ id, name }) => {
      const trigger = this.current(id);
      if (!trigger || !holders.some((source) => source.trigger === name)) return [];
      // Whoever can cause the lookup would hear that person's document.
      if (isPersonal(datum) && !trigger.hasBusinessData) return [];
      // Sharing does nothing for a datum from a failed call, or one that was only echoed.
      if (this.failingWith(this.earlier, (each) => each.id === id).has(datum.start)) return [];
      return {
        remedy: { key: `trigger:${id}`, kind: 'SHARE_RESULTS', triggerName: trigger.name },
        change: { kind: 'SHARE_RESULTS', triggerId: id },
      };
    });
  }

  private adding(parts: Parts): Fit {
    const { draft } = this.review;
    const [{ type, start, end }] = parts;
    const label = type === 'PHONE' || type === 'EMAIL' ? '' : `${PERSONAL_DATA_NAMES[type]} `;
    const worded = (word: (part: Datum) => string): string => label + parts.map(word).join(', ');
    const isListedIn = (texts: string[]): boolean =>
      this.data.heldBy(texts, parts).length === parts.length;
    // Some spellings mean nothing on their own, such as the "7721" of "3941-7720/7721".
    const asWritten = worded((part) => draft.slice(part.start, part.end));
    const entry = isListedIn([asWritten]) ? asWritten : worded(({ value }) => value);
    const datum = worded((part) => maskHit(draft, part));
    return {
      remedy: { key: `datum:${start}-${end}`, kind: 'ADD_SHAREABLE', datum },
      change: { kind: 'ADD_SHAREABLE', entry, isListedIn },
    };
  }

  /** By id, since a trigger may have been renamed since the review. */
  private current(id: string): SharingTrigger | undefined {
    return this.now.triggers.find((each) => each.id === id);
  }

  /** Where the data start that fail under these settings, with the triggers that `shares` picks. */
  private failingWith(
    { brief, config }: Sharing,
    shares: (trigger: SharingTrigger) => boolean,
  ): Set<number> {
    const triggers = this.earlier.triggers.map((each) => ({ ...each, shareResults: shares(each) }));
    const evidence = markShared({ ...this.evidence, brief }, triggers);
    return new Set(this.data.unshareable(config, evidence).map(({ start }) => start));
  }
}

/** `earlier` is the version that the draft was reviewed against, and `now` the published one. */
export function offersFor(
  kind: SharingKind,
  review: ReviewedText,
  { earlier, now }: Record<'earlier' | 'now', Sharing>,
): Offer[] {
  return new Origins(kind, review, earlier, now).offers();
}
