export const KNOWLEDGE_MESSAGES: [RegExp, string][] = [
  [/^Another document has this title\.$/, 'Outro documento já tem este título.'],
  [/^The document has no text\.$/, 'O documento não tem texto.'],
  [
    /^The file is not UTF-8 text\..*/,
    'O arquivo não é um texto em UTF-8. Salve-o de novo com essa codificação.',
  ],
  [/^The file is damaged, or is not a PDF.*/s, 'O arquivo está danificado, ou não é um PDF.'],
  [/^The PDF is encrypted with a password\..*/, 'O PDF tem senha. Salve uma cópia sem senha.'],
  [
    /^The PDF has no text.*/,
    'O PDF não tem texto, como acontece com um documento escaneado. Passe-o por um OCR antes.',
  ],
  [
    /^These pages have no text, as happens with a scan: (.+)$/,
    'Estas páginas ficaram de fora porque não têm texto, como acontece com as escaneadas: $1',
  ],
  [/^A PDF has at most (\d+) pages\..*/, 'Um PDF pode ter até $1 páginas. Divida-o.'],
  [
    /^A document has at most (\d+),(\d+),(\d+) characters of text\..*/,
    'Um documento pode ter até $1.$2.$3 caracteres. Divida-o.',
  ],
  [
    /^A document has at most (\d+),(\d+) passages\..*/,
    'Um documento pode ter até $1.$2 trechos. Divida-o.',
  ],
  [
    /^A workspace has at most (\d+),(\d+) documents\.$/,
    'O limite é de $1.$2 documentos. Exclua algum.',
  ],
  [
    /^A workspace has at most (\d+),(\d+) passages\.$/,
    'O limite é de $1.$2 trechos. Exclua algum documento.',
  ],
  [/^Reading a file may take at most .*/, 'O arquivo é pesado demais para ser lido. Divida-o.'],
];
