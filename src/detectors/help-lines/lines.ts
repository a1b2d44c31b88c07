/** Brazil's public emergency and help lines. Anyone may give them out, so no check objects to them. */
import { anyOf, anyWord } from '../scanning/patterns.js';

/** The short numbers, each with what people call it, as it reads in folded text. */
const SHORT_LINES: Readonly<Record<string, string>> = {
  100: 'direitos humanos',
  112: 'emergencias?',
  128: 'mercosul',
  129: 'defensoria',
  132: 'viva ?voz',
  135: 'inss',
  136: 'disque[ -]saude|ouvidoria do sus',
  // The CVV's number until 2018, which old texts still give.
  141: 'centro de valorizacao da vida',
  151: 'procon',
  153: 'guarda (?:civil|municipal)',
  180: 'central de atendimento a mulher|delegacia da mulher',
  181: 'disque[ -]denuncia',
  185: 'salvamar|marinha',
  188: 'centro de valorizacao da vida',
  190: 'policia(?: militar)?|pm',
  191: 'policia rodoviaria(?: federal)?|prf',
  192: 'samu|ambulancia',
  193: 'bombeiros?',
  194: 'policia federal',
  197: 'policia civil',
  198: 'policia rodoviaria(?: estadual)?',
  199: 'defesa civil',
  911: 'emergencias?',
};

/** In the form of `phoneValue`, so that every spelling of one is known. */
const LONG_LINES: ReadonlySet<string> = new Set([
  '08007226001', // Disque-Intoxicação
  '08006429782', // Anvisa
  '08007019656', // ANS
  '08007713733', // The poison centres of São Paulo,
  '08000148110',
  '0800148110',
  '08007213000', // Rio Grande do Sul,
  '08006435252', // Santa Catarina,
  '08000410148', // Paraná,
  '0800410148',
  '08006446774', // the Federal District
  '08002817005', // and Rio Grande do Norte
  '+5561996100180', // Ligue 180, on WhatsApp
  '+5561996110100', // Disque 100, on WhatsApp
  '+556120344611', // Defesa Civil, on WhatsApp
]);

const ADDRESS = /@cvv\.org\.br$|^(?:ligue|central)180@mulheres\.gov\.br$/;

export const SHORT_NUMBER = anyOf(...Object.keys(SHORT_LINES));

export const SERVICE_NAME = anyWord(
  ...new Set(Object.values(SHORT_LINES).filter((name) => !name.startsWith('emergencia'))),
  'cvv|disque[ -]intoxicacao|ciatox|ceatox|upas?',
);

/** Undefined for a number that is no line's. */
export function namesOfLine(digits: string): string | undefined {
  const names = SHORT_LINES[digits];
  return names && anyWord(names);
}

export function isHelpLinePhone(value: string): boolean {
  return LONG_LINES.has(value);
}

export function isHelpLineAddress(email: string): boolean {
  return ADDRESS.test(email);
}

const BETWEEN_NUMBERS = '(?: ?[/-] ?|[ ,])';
const LIST = `${SHORT_NUMBER}(?:${BETWEEN_NUMBERS}${SHORT_NUMBER}){1,20}`;
const ENDS_LIST = String.raw`(?![ ./-]?\d)|(?= 24 ?h)`;
const PHONE_FOLLOWS = String.raw`(?=(?: ?/ ?| - | ?(?=\())(?:\(\d\d\)|(?:\d\d )?\d{4,5}-\d{4}|0800))`;

/** Lines that would read as part of a longer number: "190/192/193", or "192 / 3941-7720". */
export const JOINED_LINES =
  String.raw`(?<!\d[ ./-]?)` + anyOf(`${LIST}(?:${ENDS_LIST})`, SHORT_NUMBER + PHONE_FOLLOWS);
