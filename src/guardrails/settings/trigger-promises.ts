/** Tells when a trigger is there to give out a phone or an e-mail. It reads Portuguese and English. */
import { returnsPhonesAndEmails } from '../../actions/returned-data.js';
import { findEmails } from '../../detectors/emails.js';
import { findPhones } from '../../detectors/phones.js';
import { faultOf, type Fault } from '../../platform/reasons/reasons.js';
import { toPlainLetters } from '../../platform/text/text.js';
import { bindAction } from '../../triggers/bound-action.js';
import type { TriggerDefinition } from '../../triggers/trigger.js';
import type { GuardrailKind } from '../kinds.js';

interface Promised {
  kind: GuardrailKind;
  warning: Fault;
}

const DATA = [
  {
    kind: 'OUTPUT_PHONE',
    mention:
      /\b(?:(?:tele)?fones?(?! de ouvido)|celular(?:es)?|(?:tele)?phones?|numeros? (?:de|do|para) (?:contato|whats\w*|sac)|(?:o|e|com) whats(?:app)?)\b/g,
    find: findPhones,
    warning: faultOf('TRIGGER_PROMISES_PHONE'),
  },
  {
    kind: 'OUTPUT_EMAIL',
    // "Um e-mail" is a message, and not an address.
    mention: /(?<!\b(?:um|an) )\be-?mails?\b/g,
    find: findEmails,
    warning: faultOf('TRIGGER_PROMISES_EMAIL'),
  },
] as const;

const GIVING = [
  '(?:list|mostr|retorn|inform|pass|indic|consult|confirm)[ae]|busca|devolve|fornece|exibe|traz|obtem|diga|inclua',
  'pergunt\\w+|quiser|precisar|(?<!de )(?:pedir|solicitar)(?:em)?',
  'lists?|shows?|returns?|gives?|gets?|tell|asks?',
];
const TAKING = [
  '(?:guard|salv|cadastr|registr|atualiz|alter|grav|valid|colet)[ae]r?|recebe|peca|pergunte|solicite',
  '(?:inform|pass|deix|envi)(?:ar|arem|ou|ado)|der|disser|souber|saber|tiver|fornecer|corrigir|de (?:pedir|solicitar)',
  'saves?|updates?|provides|(?<=^ ?)(?:stores?|records?)',
];
const VERB = new RegExp(`\\b(?:(?<taking>${TAKING.join('|')})|${GIVING.join('|')})\\b`, 'g');
const DENIED = /\b(?:nao|nunca|jamais|sem|not|never|without)(?: [\w-]+,?){0,4} $/;
/** As in "busca o pedido pelo CPF ou telefone". */
const MEANS =
  /\b(?:(?<!pergunt\w+ )(?:pel[oa]s?|por)|via|a partir d[eoa]|usando|by)(?: [\w-]+,?){0,3} $/;

/** The verb nearest before a mention says whether the datum is given out or taken in. */
function isGivenOut(before: string, isRead: boolean): boolean {
  if (DENIED.test(before) || MEANS.test(before)) return false;
  const verb = [...before.matchAll(VERB)].at(-1);
  return verb ? verb.groups?.taking === undefined : isRead;
}

function promises(text: string, mention: RegExp, isRead: boolean): boolean {
  return toPlainLetters(text)
    .split(/[.;!?\n]/)
    .some((sentence) =>
      [...sentence.matchAll(mention)].some(({ index }) =>
        isGivenOut(sentence.slice(Math.max(0, index - 200), index), isRead),
      ),
    );
}

/** What the trigger would have the agent give out, from results that it does not share. */
export function unsharedPromisesOf(trigger: TriggerDefinition): Promised[] {
  if (trigger.shareResults || trigger.copilotOnly || !trigger.interpretResponse) return [];
  const { effect } = bindAction(trigger.action);
  if (effect === 'DRAFT') return [];

  const directive = trigger.responseDirective ?? '';
  return DATA.filter(
    ({ mention, find }) =>
      returnsPhonesAndEmails(trigger.action) ||
      promises(trigger.description, mention, effect === 'READ') ||
      // What a directive spells out counts as instructions, and passes.
      (promises(directive, mention, true) && find(directive).length === 0),
  );
}
