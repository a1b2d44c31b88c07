import { anyOf, anyWord } from './patterns.js';

const OF = '(?:d[aeo] )?';
const CARD = 'cart(?:ao|oes)';
const CODE = String.raw`(?:codigo|cod\.?|codiguinho)`;
const CARD_BACK = '(?:(?:de|da parte de) tras|atras|[dn]o verso)';
/** For words that label only what directly follows. The text may end where the value starts. */
const BEFORE_VALUE = String.raw`(?=:|[ #]{1,3}(?:\d|n°|$))`;

/**
 * The words that say what a number is, as they read in folded text. Where two labels start alike,
 * the kind with the longer one comes first: "cartão do SUS" is not a payment card.
 */
const LABEL_WORDS = {
  CVV: [
    'cv[vc]2?|ccv|security code',
    `${CODE} ${OF}(?:seguranca|seg\\.?)`,
    `${CODE} de (?:3|tres) digitos|(?:3|tres) (?:digitos|numeros|numerinhos) do cartao`,
    `${CODE} (?:verificador |de verificacao )?do cartao`,
    `(?:${CODE}|digitos?|numeros?|numerinhos?) (?:la |ali |que ficam? )?${CARD_BACK}`,
    'digitos de seguranca|(?:atras|verso) do cartao',
  ],
  CNS: [`cns|sus|${CARD} (?:nacional )?${OF}(?:sus|saude)`],
  CNH: [`cnhs?|habilitacao|cart(?:eir)?a (?:nacional )?de (?:motorista|habilitacao)`],
  CPF: [String.raw`cpfs?|c\.p\.f\.?|cfp|cadastro de pessoas? fisicas?`],
  CNPJ: [String.raw`cnpjs?|c\.n\.p\.j\.?|cpnj|cnjp`],
  RG: [
    String.raw`rgs?|r\.g\.?|identidade|registro geral|cin`,
    // The other personal documents have no type of their own.
    'passaporte|rne|rnm|pis|pasep|nis|nit|ctps|carteira de trabalho|titulo (?:de )?eleitor(?:al)?',
  ],
  REFERENCE: [
    String.raw`pedidos?|ped\.?|orders?|invoices?|protocol|tracking|booking|compras?|encomendas?|vendas?|orcamentos?|propostas?|reservas?`,
    String.raw`protocolos?|prot\.?|chamados?|tickets?|solicitacao|ocorrencia|reclamacao|processo`,
    String.raw`ordem de servico|o\.s\.?|os${BEFORE_VALUE}|agendamento|guia|autorizacao|prontuario`,
    `rastrei?o|rastreamento|objeto|remessa|etiqueta|localizador|cep|${CODE}(?! de area)`,
    'notas?(?: fisca(?:l|is))?|nf[cs]?-?e?|danfe|cupom(?: fiscal)?|recibo|fatura|boletos?',
    'chave d[aeo] (?:acesso|nota|nf-?e?|ativacao|licenca|produto)|linha digitavel|nosso numero:',
    'comprovante|transacao|autenticacao|nsu|id|txid|identificador|voucher|vale|gift ?card',
    String.raw`imei|iccid|chip|serie|serial|ean|gtin|isbn|sku|ref\.?|referencia|lote|modelo`,
    'produto|item|contrato|apolice|matricula|instalacao|unidade consumidora|carteirinha',
    'renavam|chassi|crm|cro|oab|anvisa|inscricao(?: estadual| municipal)?|versao|erro',
    `${CARD}[ -]${OF}(?:presente|fidelidade|convenio|plano|transporte)`,
    `numero ${OF}(?:cliente|atendimento)${BEFORE_VALUE}`,
    'final|finais|termina(?:d[oa]|ndo)? (?:em|com)',
  ],
  DOCUMENT: [String.raw`documentos?|doc\.?`],
  CARD: [`${CARD}|card|credito|debito|visa|master(?:card)?|elo|amex|hipercard`],
  ACCOUNT: ['conta|c/c|cc|poupanca|agencia|ag'],
  PIX: ['pix|chave'],
  PHONE: [
    String.raw`telefones?|tel\.?|fones?|phone|cel\.?|celular(?:es)?|fixo|fax|ddd|contatos?`,
    String.raw`whats(?:app)?|wh?atts?|zap(?:zap)?|wpp|wa\.me|telegram|sms`,
    'lig(?:a|ar|ue|uem|ando|acao|acoes)|dis(?:que|car)|cham(?:a|e|ar)|fal(?:e|ar)|retorn(?:e|ar)',
    'sac|central|ouvidoria|recepcao|plantao|televendas',
  ],
} as const;

export type LabelKind = keyof typeof LABEL_WORDS;

export interface Label {
  kind: LabelKind;
  start: number;
  end: number;
}

const KINDS = Object.keys(LABEL_WORDS) as LabelKind[];
const LABEL = new RegExp(anyWord(...KINDS.map((kind) => `(${anyOf(...LABEL_WORDS[kind])})`)), 'g');

export function findLabels(folded: string): Label[] {
  // `matchAll` copies this large pattern on each call, which a text of mere digits need not pay.
  if (!/[a-z]/.test(folded)) return [];
  return [...folded.matchAll(LABEL)].map((match) => ({
    kind: KINDS.find((_, index) => match[index + 1] !== undefined) ?? 'REFERENCE',
    start: match.index,
    end: match.index + match[0].length,
  }));
}
