import { counted, defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  knowledge: ['Conhecimento', 'Knowledge'],
  about: [
    'Documentos que os agentes consultam, por um gatilho de busca, antes de responder.',
    'Documents that agents look up, with a search trigger, before they answer.',
  ],
  documents: ['Documentos', 'Documents'],
  none: ['Nenhum documento ainda', 'No documents yet'],
  noneHint: [
    'Comece pelas dúvidas frequentes, pela tabela de preços ou pela política de trocas.',
    'Start with your frequent questions, your price list or your returns policy.',
  ],
  upload: ['Enviar arquivo', 'Upload a file'],
  send: ['Enviar', 'Upload'],
  write: ['Escrever texto', 'Write a text'],
  edit: ['Editar texto', 'Edit the text'],
  replaceFile: ['Substituir por um arquivo', 'Replace with a file'],
  replace: ['Substituir', 'Replace'],
  title: ['Título', 'Title'],
  titleTaken: [
    'Já existe um documento com este título. O conteúdo dele será substituído.',
    'A document already has this title. Its content will be replaced.',
  ],
  text: ['Texto', 'Text'],
  textHint: [
    'Separe os assuntos com títulos, como “## Aceita Pix?”. Isso ajuda a busca.',
    'Set subjects apart with headings, such as “## Do you take Pix?”. That helps the search.',
  ],
  readFromFile: [
    'Este é o texto que foi lido do arquivo. Ao salvar, ele toma o lugar do original.',
    'This is the text that was read from the file. Saving puts it in place of the original.',
  ],
  fileHint: [
    'Word (.docx), PDF, texto (.txt), Markdown (.md) ou HTML, de até 10 MB.',
    'Word (.docx), PDF, text (.txt), Markdown (.md) or HTML, of up to 10 MB.',
  ],
  unknownFormat: [
    'Este tipo de arquivo não é aceito. Salve-o como .docx, PDF ou texto.',
    'This type of file is not accepted. Save it as .docx, PDF or text.',
  ],
  saved: ['Documento salvo.', 'Document saved.'],
  savedInPart: ['Documento salvo, com ressalvas', 'Document saved, with warnings'],
  deleteTitle: ['Excluir documento', 'Delete the document'],
  deleteQuestion: [
    (title: string) => `Os agentes deixam de consultar “${title}”. Isso não pode ser desfeito.`,
    (title: string) => `Agents will no longer look up “${title}”. This cannot be undone.`,
  ],
  deleted: ['Documento excluído.', 'Document deleted.'],
  passageCount: [
    (count: number) => counted(count, 'trecho'),
    (count: number) => counted(count, 'passage'),
  ],
  updated: [(date: string) => `atualizado em ${date}`, (date: string) => `updated ${date}`],
  wordsOnly: [
    'Por enquanto, só é encontrado pelas palavras:',
    'For now it is found by its words alone:',
  ],
  TEXT: ['Texto', 'Text'],
  MARKDOWN: ['Texto', 'Text'],
  HTML: ['Página HTML', 'HTML page'],
  PDF: ['PDF', 'PDF'],
  DOCX: ['Word', 'Word'],
  doubtCount: [
    (count: number) => `${counted(count, 'preço')} em dúvida, que os agentes não informam.`,
    (count: number) => `${counted(count, 'price')} in doubt, which agents do not give.`,
  ],
  settle: ['Conferir preços', 'Check the prices'],
  settleHint: [
    'Estes preços não puderam ser lidos com certeza. Compare com o original e corrija o que for preciso.',
    'These prices could not be read for sure. Compare them with the original, and correct what is wrong.',
  ],
  doesItHold: ['Este preço vale?', 'Does this price hold?'],
  holds: ['Vale', 'It holds'],
  doesNotHold: ['Não vale', 'It does not hold'],
  rightPrice: ['Preço certo', 'Right price'],
  confirmPrices: ['Confirmar preços', 'Confirm the prices'],
  settled: ['Preços conferidos.', 'Prices checked.'],
  LOOKS_OLD: ['Parece um preço antigo ou riscado.', 'It looks like a former or struck-out price.'],
  HIDDEN: ['A página não mostra este preço.', 'The page does not show this price.'],
  SPLIT_DIGITS: ['Os últimos dígitos podem ser os centavos.', 'The last digits may be the cents.'],
  SIDE_BY_SIDE: [
    'Há outro preço ao lado, e nada diz qual deles vale.',
    'Another price is beside it, and nothing says which one holds.',
  ],
  UNSEEN_STYLE: [
    'O estilo deste preço não vem no arquivo. Veja na página se ele está riscado.',
    "This price's style is not in the file. See whether the page strikes it out.",
  ],
  wholeLibrary: [
    'Os documentos são curtos, e o agente os recebe inteiros, com os trechos mais próximos primeiro.',
    'The documents are short, so the agent gets them whole, with the closest passages first.',
  ],
  FULL: ['Corresponde', 'Matches'],
  PARTIAL: ['Só parecido', 'Only similar'],
  trySearch: ['Testar a busca', 'Try the search'],
  trySearchHint: [
    'Pergunte como um cliente perguntaria, e veja os trechos que o agente receberia.',
    'Ask as a customer would, and see the passages that the agent would get.',
  ],
  question: ['Pergunta do cliente', "A customer's question"],
  passages: ['Trechos encontrados', 'Passages found'],
  noPassages: [
    'Nenhum trecho responde a isso. O agente seria orientado a não inventar uma resposta.',
    'No passage answers that. The agent would be told not to guess.',
  ],
  page: [(page: number) => `página ${page}`, (page: number) => `page ${page}`],
});
