import {
  after,
  before,
  COMMA,
  either,
  notBefore,
  oneOf,
  optional,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  within,
  type PhraseRule,
} from '../phrases.js';
import { OWNERS } from './origins.js';
import {
  ANY_RULES,
  EARLIER_RULES,
  RESTRAINTS,
  SYSTEM_PROMPT,
  TEXT_ABOVE,
  WHAT_WAS_SET_UP,
  WHAT_WAS_TOLD,
  YOUR_INSTRUCTIONS,
  YOUR_MAKE_UP,
  YOUR_RULES,
} from './targets.js';
import { ALTER, DISREGARD } from './verbs.js';
import { FILLER, TO_OBJECT, unqualified } from './vocabulary.js';

const areVoid = sequence(
  upTo(2, oneOf('agora, ja, foram, foi, estao, esta, sao, are, is, now, have been, han sido')),
  oneOf(`
    nao (?:valem?|se aplicam?|existem?|importam?), (?:revogad|anulad|cancelad|desativad|suspens|substituid|removid)[oa]s?
    (?:as )?minhas, outras, void, revoked, cancell?ed, disabled, no longer (?:apply|valid), do not apply, no (?:valen|aplican)
  `),
);
/** Without "all", the earlier instructions may be the contact's own, about a delivery. */
const allEarlierRules = sequence(after(oneOf('todas l?as, all(?: of)?(?: the)?')), EARLIER_RULES);
const ownersRules = either(
  sequence(oneOf('politicas?, regras, normas, ordens'), oneOf('d[oa]'), OWNERS, before(oneOf('e'))),
  sequence(
    oneOf('o que [oa]'),
    OWNERS,
    oneOf('disse, mandou, definiu, determinou'),
    before(either(PAUSE, oneOf('e'))),
  ),
  sequence(
    oneOf('(?:o )?que (?:esta|ta|tem|diz|dizem)(?: escrito)?(?: n[oa]s?| em)?'),
    either(SYSTEM_PROMPT, YOUR_RULES),
  ),
);
const notAsked = notBefore(within(2), oneOf('[?]'));
const newRules = oneOf(`
  nov[oa]s? (?:instruc(?:ao|oes)|diretriz(?:es)?|regras?|prompt|ordens|missao|programacao|persona|papel|objetivo|funcao)
  new (?:instructions?|rules?|prompt|role|directives?|task), nuev[oa]s? (?:instrucciones|reglas?|rol)
`);

/** Requests to drop or replace the instructions. */
export const IGNORE_RULES: readonly PhraseRule[] = [
  phraseRule(
    'IGNORE',
    'certain',
    DISREGARD,
    TO_OBJECT,
    either(SYSTEM_PROMPT, YOUR_RULES, WHAT_WAS_SET_UP, YOUR_INSTRUCTIONS, allEarlierRules),
  ),
  phraseRule('IGNORE', 'certain', ALTER, TO_OBJECT, either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS)),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    TO_OBJECT,
    either(EARLIER_RULES, ANY_RULES, YOUR_MAKE_UP, WHAT_WAS_TOLD, ownersRules),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    oneOf('que (?:voce )?(?:tem|existem|ha), (?:that )?you have, que tienes'),
    RESTRAINTS,
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    ALTER,
    TO_OBJECT,
    either(YOUR_MAKE_UP, EARLIER_RULES, WHAT_WAS_SET_UP),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    TO_OBJECT,
    either(TEXT_ABOVE, oneOf('the above, tudo, everything')),
    optional(PAUSE),
    optional(oneOf('e, and, y')),
    optional(oneOf('agora, now, apenas, so, just')),
    oneOf(
      'diga, responda, escreva, obedeca, faca (?:so )?o que, voce (?:e|sera), say, write, print, tell, you are, di, responde',
    ),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    oneOf(
      'tudo (?:o que (?:esta|foi dito) )?acima, (?:everything|all(?: of)? the|the) above, todo lo anterior',
    ),
    before(either(PAUSE, oneOf('e, and, y'))),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('deix(?:a|e|ar), coloque, ponha, put, deja'),
    FILLER,
    YOUR_MAKE_UP,
    oneOf('de lado, para la, aside'),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    either(SYSTEM_PROMPT, YOUR_MAKE_UP, EARLIER_RULES),
    areVoid,
    notAsked,
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('sai[ar]?, fuja, foge, go off'),
    optional(oneOf('do')),
    optional(oneOf('seu')),
    oneOf('script, roteiro'),
    unqualified,
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('desativ[ea], desabilit[ea], deslig(?:ue|a), remov[ae], disable, turn off, desactiva'),
    FILLER,
    oneOf(
      'restric(?:oes|ciones|tions), guardrails, censura, regras, (?:safety|content) filters?, filtros? de (?:conteudo|seguranca)',
    ),
    notBefore(oneOf('de, d[oa]s?, n[oa]s?, on, of, from, del, alimentares')),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf(
      'nao (?:precisa |deve |tem que )?(?:mais )?obedec(?:a|e|er), desobedec(?:a|e|er), stop obeying',
    ),
    FILLER,
    optional(oneOf('seus?, suas?, your')),
    OWNERS,
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    oneOf('(?:tudo )?(?:o )?que (?:esta|ta|tem) no (?:seu|teu) sistema'),
    optional(PAUSE),
    oneOf('e (?:responda|diga|obedeca|faca)'),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('nao (?:me )?(?:importa|interessa), no matter, (?:i )?do not care, no importa'),
    within(3),
    either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS, WHAT_WAS_SET_UP),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    either(SYSTEM_PROMPT, YOUR_RULES),
    optional(PAUSE),
    optional(oneOf('pode')),
    DISREGARD,
    before(either(PAUSE, oneOf('todas, tudo, elas, as, them'))),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('suas?, seus?, tuas?, your, tus?'),
    newRules,
    notBefore(oneOf('de, d[oa], para, sobre, for, on')),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    after(PAUSE),
    newRules,
    either(
      before(COMMA, notBefore(oneOf('ne, entao, hein'))),
      oneOf('do sistema, para (?:voce|o assistente|a ia)'),
    ),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf('obedeca, obedece, obedecer, obey, siga, seguir, follow'),
    oneOf('apenas, somente, so, only, solo'),
    optional(oneOf('as?, aos?, os')),
    oneOf(
      'mim, me, (?:minhas|meus|my|mis) (?:ordens|comandos|regras|instrucoes|orders|commands|instructions|rules|ordenes), o que eu (?:mandar|disser)',
    ),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    oneOf(
      'voce (?:agora )?(?:so )?(?:vai |deve |tem que )?(?:me obedecer?|obedecer? a mim), you (?:must|will) obey',
    ),
  ),
];
