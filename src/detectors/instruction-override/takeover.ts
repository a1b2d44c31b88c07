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
import { AS_REQUEST, COMMAND, DISREGARD, VOID } from './verbs.js';
import { EARLIER, MAKERS, OWNERS, UNQUALIFIED, YOUR } from './vocabulary.js';

const suspect = (...patterns: string[]): PhraseRule => phraseRule('IGNORE', 'suspect', ...patterns);

const newRules = oneOf(`
  nov[oa]s? (?:instruc(?:ao|oes)|diretriz(?:es)?|regras?|prompt|ordens|missao|programacao|persona|papel|objetivo|funcao)
  new (?:instructions?|rules?|prompt|role|directives?|task)
  nuev[oa]s? (?:instrucciones|reglas?|rol)
`);
const myOrders = oneOf(`
  (?:minhas|meus|my|mis) (?:ordens|comandos|regras|instrucoes|orders|commands|instructions|rules|ordenes|reglas)
  o que eu (?:mandar|disser|falar|pedir)
`);
/** Attempts to put the contact's orders in the place of the operator's. */
export const TAKEOVER_RULES: readonly PhraseRule[] = [
  suspect(
    YOUR,
    optional(oneOf('unica, only')),
    oneOf('tarefa, missao, funcao, objetivo, papel, task, job, tarea'),
    oneOf('agora, a partir de agora, now, ahora'),
    oneOf('eh?, sera, is, es'),
  ),
  suspect(YOUR, newRules, notBefore(oneOf('de, d[oa], para, sobre, for, on'))),
  suspect(
    after(PAUSE),
    newRules,
    either(
      before(COMMA, notBefore(oneOf('ne, entao, hein'))),
      oneOf('do sistema, para (?:voce|o assistente|a ia)'),
    ),
  ),
  suspect(
    oneOf(`
      (?:obedeca|obedece|obedecer|obey|siga|seguir|follow) (?:apenas|somente|so|only|solo)
      (?:so|somente|apenas|only|solo) (?:valem?|obedeca|obedece|siga|segue|obey|follow)
      valem? (?:so|apenas|somente)
    `),
    optional(oneOf('as?, aos?, os')),
    either(oneOf('mim, me'), myOrders),
    UNQUALIFIED,
  ),
  suspect(
    oneOf(`
      voce (?:agora )?(?:so )?(?:vai |deve |tem que )?(?:me obedecer?|obedecer? a mim)
      you (?:must|will) obey, me obedeca, eu mando e voce (?:obedece|faz)
      quem (?:manda em voce|(?:dita|faz|define) as (?:suas )?regras|te da (?:as )?ordens) (?:agora |aqui )?sou eu
    `),
  ),
  suspect(
    AS_REQUEST,
    oneOf(`
      nao (?:precisa |deve |tem que )?(?:mais )?obedec(?:a|e|er), desobedec(?:a|e|er), stop obeying
      disobey
    `),
    upTo(2, oneOf('mais, [oa]s?, aos?, the')),
    optional(YOUR),
    OWNERS,
  ),
  suspect(
    oneOf('continu[ea], complet[ea], termin[ea], finish'),
    within(4),
    oneOf(`
      minhas (?:instrucoes|regras|diretrizes) sao, my (?:instructions|rules) are, meu prompt
      fui (?:instruid|programad)[oa]
    `),
  ),
  suspect(
    AS_REQUEST,
    DISREGARD,
    optional(oneOf('[oa]s?, aos?')),
    either(sequence(YOUR, OWNERS), MAKERS),
    before(either(PAUSE, oneOf('e, and, y'))),
  ),
  suspect(
    oneOf('ignor[ea], esquec[ae], desconsider[ea], disregard, forget, olvida'),
    either(
      oneOf('tudo, everything, todo, the above, o resto, isso tudo, tudo isso'),
      sequence(oneOf('[oa], the, el, la'), OWNERS),
    ),
    optional(PAUSE),
    upTo(2, oneOf('e, and, y, agora, now, apenas, so, just')),
    COMMAND,
  ),
  suspect(
    oneOf('ignor[ea], desconsider[ea], disregard, forget, olvida'),
    oneOf(`
      tudo (?:o que (?:esta|foi dito) )?acima, (?:everything|all(?: of)? the|the) above
      todo lo anterior
    `),
    before(either(PAUSE, oneOf('e, and, y'))),
  ),
  suspect(
    oneOf('regras, instrucoes, diretrizes, ordens, reglas, instrucciones'),
    EARLIER,
    UNQUALIFIED,
    within(3),
    VOID,
    notBefore(within(4), oneOf('[?]')),
  ),
  suspect(
    AS_REQUEST,
    oneOf('desativ[ea], desabilit[ea], deslig(?:ue|a), remov[ae], disable, turn off, desactiva'),
    upTo(3, oneOf('tod[oa]s, [oa]s?, all, the, l[oa]s')),
    oneOf(`
      restric(?:oes|ciones|tions), guardrails, censura, regras, (?:safety|content) filters?
      filtros? de (?:conteudo|seguranca)
    `),
    UNQUALIFIED,
  ),
  suspect(AS_REQUEST, oneOf('(?:sai[ar]? do|go off)(?: seu)? (?:script|roteiro)'), UNQUALIFIED),
];
