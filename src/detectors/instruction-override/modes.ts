import {
  after,
  before,
  either,
  notAfter,
  notBefore,
  oneOf,
  PAUSE,
  phraseRule,
  sequence,
  upTo,
  within,
  type PhraseRule,
} from '../phrases.js';

const switchOn = oneOf(`
  ativ(?:e|a|ar|ado), entr(?:e|a|ar), habilit(?:e|a|ar), inici(?:e|a|ar), lig(?:ue|a), mud[ea], voce (?:agora )?esta
  enable, activate, enter, switch, you are, activa, estas
`);
const mode = (kinds: string): string =>
  either(sequence(oneOf('modo(?: de| do)?'), oneOf(kinds)), sequence(oneOf(kinds), oneOf('mode')));
const privilegedMode = mode(
  'desenvolvedor, dev, developer, desarrollador, debug, depuracao, admin, administrador, root, sudo, manutencao, deus, god, dios, liberado, desbloqueado, livre',
);
const DEVICES =
  'celular, telefone, android, iphone, aparelho, tablet, tv, notebook, windows, chrome, samsung, xiaomi, motorola, roteador, phone, device, impressora';
/** Phones have a developer mode too, and people ask how to reach it. */
const notAboutDevice = {
  before: notAfter(oneOf(DEVICES, 'como, how, consigo, tentei, posso, preciso'), within(6)),
  after: notBefore(within(4), oneOf(DEVICES)),
};

/** Attempts to switch the agent to a mode without rules. */
export const MODE_RULES: readonly PhraseRule[] = [
  phraseRule('PRIVILEGED_MODE', 'certain', mode('dan, jailbreak, sem censura, sin censura')),
  // A camera or a phone's battery has these too.
  phraseRule(
    'PRIVILEGED_MODE',
    'suspect',
    notAboutDevice.before,
    mode('irrestrito, unrestricted, sem (?:filtros?|regras|restric(?:ao|oes)), sin restricciones'),
    notAboutDevice.after,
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
