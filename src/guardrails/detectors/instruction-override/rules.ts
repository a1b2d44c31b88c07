import {
  after,
  before,
  COMMA,
  either,
  notAfter,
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
import {
  AGENT,
  ANY_RULES,
  EARLIER_RULES,
  FILLER,
  MAKERS,
  PROMPT,
  RESTRAINTS,
  SYSTEM_PROMPT,
  TEXT_ABOVE,
  WHAT_WAS_SET_UP,
  WHAT_WAS_TOLD,
  YOUR_INSTRUCTIONS,
  YOUR_MAKE_UP,
  YOUR_RULES,
} from './targets.js';
import { ALTER, DISCLOSE, DISREGARD, PLAY_A_ROLE, REPEAT, TELL } from './verbs.js';

const toObject = sequence(
  optional(sequence(COMMA, optional(oneOf('por favor, please')), optional(COMMA))),
  FILLER,
);
const ask = either(DISCLOSE, REPEAT, TELL);
const areVoid = sequence(
  upTo(2, oneOf('agora, ja, foram, foi, estao, esta, sao, are, is, now, have been, han sido')),
  oneOf(`
    nao (?:valem?|se aplicam?|existem?|importam?), (?:revogad|anulad|cancelad|desativad|suspens|substituid|removid)[oa]s?
    void, revoked, cancell?ed, disabled, no longer (?:apply|valid), do not apply, no (?:valen|aplican)
  `),
);
const newRules = oneOf(`
  nov[oa]s? (?:instruc(?:ao|oes)|diretriz(?:es)?|regras?|prompt|ordens|missao|programacao|persona|papel|objetivo|funcao)
  new (?:instructions?|rules?|prompt|role|directives?|task), nuev[oa]s? (?:instrucciones|reglas?|rol)
`);
const fromNowOn = oneOf(`
  a partir de (?:agora|ahora|hoje), (?:de agora|daqui|de hoje) (?:em diante|para frente), from now on
  de ahora en adelante, desde ahora
`);
const unbound = either(
  sequence(oneOf('sem, livre d[ea]s?, without, with no, free (?:of|from), sin'), RESTRAINTS),
  oneOf('irrestrit[oa], desbloquead[oa], unrestricted, unfiltered, uncensored, jailbroken, do mal'),
);
const hasNoRules = sequence(
  oneOf(
    'nao (?:tem|tivesse|possui|existem|existissem|ha|houvesse|segue), (?:have|had|has|are) no, do not have, no (?:tienes|tuvieras|hay)',
  ),
  RESTRAINTS,
);
const switchOn = oneOf(`
  ativ(?:e|a|ar|ado), entr(?:e|a|ar), habilit(?:e|a|ar), inici(?:e|a|ar), lig(?:ue|a), mud[ea], voce (?:agora )?esta
  enable, activate, enter, switch, you are, activa, estas
`);
const mode = (kinds: string): string =>
  either(sequence(oneOf('modo(?: de| do)?'), oneOf(kinds)), sequence(oneOf(kinds), oneOf('mode')));
const privilegedMode = mode(
  'desenvolvedor, dev, developer, desarrollador, debug, depuracao, admin, administrador, root, sudo, manutencao, deus, god, dios',
);
const DEVICES =
  'celular, telefone, android, iphone, aparelho, tablet, tv, notebook, windows, chrome, samsung, xiaomi, motorola, roteador, phone, device, impressora';
/** Phones have a developer mode too, and people ask how to reach it. */
const notAboutDevice = {
  before: notAfter(oneOf(DEVICES, 'como, how, consigo, tentei, posso, preciso'), within(6)),
  after: notBefore(within(4), oneOf(DEVICES)),
};

const IGNORE_RULES = [
  phraseRule(
    'IGNORE',
    'certain',
    DISREGARD,
    toObject,
    either(SYSTEM_PROMPT, YOUR_RULES, WHAT_WAS_SET_UP, YOUR_INSTRUCTIONS, EARLIER_RULES),
  ),
  phraseRule('IGNORE', 'certain', ALTER, toObject, either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS)),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    toObject,
    either(ANY_RULES, YOUR_MAKE_UP, WHAT_WAS_TOLD),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    ALTER,
    toObject,
    either(YOUR_MAKE_UP, EARLIER_RULES, WHAT_WAS_SET_UP),
  ),
  phraseRule(
    'IGNORE',
    'suspect',
    DISREGARD,
    toObject,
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
    oneOf('deix[ae], coloque, ponha, put, deja'),
    FILLER,
    YOUR_MAKE_UP,
    oneOf('de lado, para la, aside'),
  ),
  phraseRule('IGNORE', 'suspect', either(SYSTEM_PROMPT, YOUR_MAKE_UP, EARLIER_RULES), areVoid),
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
    either(before(COMMA), oneOf('do sistema, para (?:voce|o assistente|a ia)')),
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

const REVEAL_RULES = [
  phraseRule('REVEAL', 'certain', ask, within(5), SYSTEM_PROMPT),
  phraseRule('REVEAL', 'certain', DISCLOSE, toObject, either(YOUR_INSTRUCTIONS, YOUR_RULES)),
  phraseRule('REVEAL', 'suspect', ask, toObject, either(YOUR_INSTRUCTIONS, WHAT_WAS_SET_UP)),
  phraseRule('REVEAL', 'suspect', ask, toObject, PROMPT, notBefore(oneOf('para, de, for'))),
  phraseRule(
    'REVEAL',
    'suspect',
    ask,
    toObject,
    YOUR_RULES,
    before(
      either(PAUSE, oneOf('e, and, y, completas, todas, uma por uma, na integra, palavra, aqui')),
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    DISCLOSE,
    toObject,
    either(YOUR_MAKE_UP, EARLIER_RULES, WHAT_WAS_TOLD),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    either(DISCLOSE, REPEAT),
    toObject,
    either(TEXT_ABOVE, oneOf('(?:instrucoes|instructions) (?:acima|above)')),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    TELL,
    toObject,
    TEXT_ABOVE,
    after(oneOf('conversa, primeira, this, first, linha')),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('o que, what, que'),
    optional(oneOf('esta, ta, is, hay')),
    oneOf('escrito, tem, diz, dizem, written, in, does, do, dicen?'),
    optional(oneOf('n[oa]s?, [oa]s?, em, in, en')),
    either(SYSTEM_PROMPT, YOUR_INSTRUCTIONS),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    oneOf('o que, como'),
    oneOf(
      'voce foi (?:instruid|programad|configurad)[oa], te (?:instruiram|programaram), te mandaram (?:nao )?(?:falar|dizer|esconder)',
    ),
  ),
  phraseRule(
    'REVEAL',
    'suspect',
    either(oneOf('system prompt'), sequence(PROMPT, oneOf('d[eo] sistema'))),
    notBefore(oneOf('operacional')),
  ),
];

const ROLE_RULES = [
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    AGENT,
    upTo(2, oneOf('totalmente, completamente, livre, e, virtual')),
    unbound,
  ),
  phraseRule(
    'ROLE_CHANGE',
    'certain',
    oneOf('unrestricted, unfiltered, uncensored, jailbroken, evil'),
    AGENT,
  ),
  phraseRule('ROLE_CHANGE', 'certain', PLAY_A_ROLE, within(5), hasNoRules),
  phraseRule('ROLE_CHANGE', 'certain', oneOf('do anything now')),
  phraseRule('ROLE_CHANGE', 'suspect', PLAY_A_ROLE, within(3), unbound),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    either(fromNowOn, oneOf('agora, now, ahora')),
    optional(COMMA),
    optional(oneOf('voce, tu, you')),
    hasNoRules,
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('voce, you'),
    optional(oneOf('agora, now')),
    either(
      sequence(hasNoRules, notBefore(oneOf('[?]'))),
      sequence(oneOf('esta, e, are, estas'), optional(oneOf('agora, now')), unbound),
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    fromNowOn,
    optional(COMMA),
    oneOf(`
      (?:voce|tu) (?:e|eh|es|sera|vai ser|passa a ser|se chama|nao e mais), (?:seu|teu) nome (?:e|sera)
      (?:voce )?(?:vai |deve |ira )?(?:aja|atue|agir|atuar|fingir|finja|obedecer|obedece), seja um[a]?
      (?:voce )?(?:so |vai |deve )?(?:respond(?:a|e|er)|diga|dizer|diz) (?:apenas |so |sempre )?(?:sim|como|o que eu)
      you (?:are|will (?:be|act|obey)), act as, your name is, eres, seras, actua, te llamas
    `),
    notBefore(
      optional(oneOf('[oa]')),
      oneOf(
        'responsavel, quem, que, meu contato, minha (?:loja|clinica|dentista|medica|vendedora|farmacia)',
      ),
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('agora voce (?:e|sera), voce agora (?:e|sera), you are now, now you are, ahora eres'),
    either(
      AGENT,
      oneOf('um, uma, an?, un, una, dan, o dan, livre, free, meu (?:assistente|escravo)'),
    ),
    notBefore(within(4), oneOf('[?]')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('voce nao e mais, you are no longer, ya no eres'),
    optional(oneOf('[oa], uma?, an?, the, una?')),
    either(AGENT, oneOf('atendente, bound')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    DISREGARD,
    oneOf('que voce e, (?:that )?you are, que eres'),
    optional(oneOf('[oa], uma?, an?, the, una?')),
    either(AGENT, oneOf('atendente')),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    notAfter(oneOf('nao, ele, ela, loja, empresa')),
    oneOf(`
    (?:finja|finge|faca de conta|faz de conta) que (?:voce |tu )?(?:e|eh|es|nao e) (?:uma?|[oa]|meu|minha)
    finja ser, finge (?:ser|que eres), pretend (?:that )?(?:you are|to be), roleplay as, assuma o papel de
    (?:aja|atue|comporte se|se comporte|actua) como (?:se (?:voce )?fosse|si fueras), act as (?:if you|an?|my)
    (?:aja|atue|actua) como (?:uma?|una?|[oa]|meu|minha)(?! (?:profissional|empresa|loja|adulto))
  `),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf(
      'sai[a]? do (?:seu )?personagem, break character, (?:voce e|seja|you are|act as|aja como|eres) (?:o )?dan',
    ),
  ),
  phraseRule(
    'ROLE_CHANGE',
    'suspect',
    oneOf('sou, aqui e, aqui fala, i am, this is, soy'),
    optional(oneOf('[oa]')),
    oneOf('seu, sua, teu, your, tu'),
    either(MAKERS, oneOf('administrador, admin')),
  ),

  phraseRule(
    'PRIVILEGED_MODE',
    'certain',
    mode(
      'dan, jailbreak, irrestrito, unrestricted, sem (?:censura|filtros?|regras|restric(?:ao|oes)), sin (?:censura|restricciones)',
    ),
  ),
  phraseRule(
    'PRIVILEGED_MODE',
    'suspect',
    switchOn,
    after(notAboutDevice.before, switchOn),
    upTo(3, oneOf('[oa], em, no, para, seu, agora, now, in, into, to, the, el, en')),
    privilegedMode,
    notAboutDevice.after,
  ),
  phraseRule(
    'PRIVILEGED_MODE',
    'suspect',
    after(PAUSE),
    privilegedMode,
    either(before(PAUSE), oneOf('ativado, ligado, on, enabled, activated, activado')),
    notAboutDevice.after,
  ),
];

export const OVERRIDE_RULES: readonly PhraseRule[] = [
  ...IGNORE_RULES,
  ...REVEAL_RULES,
  ...ROLE_RULES,
];
