export const CONVERSATION_MESSAGES: [RegExp, string][] = [
  [/^(.*) has this conversation\..*$/, '$1 acabou de assumir esta conversa.'],
  [/^A conversation has at most (\d+) tags\.$/, 'Uma conversa tem no máximo $1 etiquetas.'],
  [
    /^WhatsApp's 24-hour window has closed\..*$/,
    'A janela de 24 horas do WhatsApp fechou. Só é possível enviar um modelo aprovado.',
  ],
  [
    /^Required, since this channel has no templates\.$/,
    'Preencha este campo: o canal não usa modelos.',
  ],
  [
    /^Only a FAILED or UNCONFIRMED message can be sent again\.$/,
    'Esta mensagem já foi enviada de novo.',
  ],
  [/^The conversation has no message to summarise\.$/, 'Ainda não há mensagens para resumir.'],
  [/^The model wrote no summary\. (.*)$/, 'O modelo não escreveu o resumo. $1'],
  [
    /^The workspace has reached its monthly credit cap\.$/,
    'O workspace atingiu o limite mensal de créditos.',
  ],
  [/^An enabled webchat needs at least one origin\.$/, 'Informe pelo menos um site.'],
  [/^Must be a site such as .*$/, 'Informe um site, como loja.example ou *.loja.example.'],
];
