export const WARNINGS = {
  TRIGGER_NOT_OFFERED: 'Até lá, o agente não usa este gatilho.',
  TRIGGER_INPUT_UNMAPPED:
    'A ação precisa de “%{name}”, e nenhum parâmetro tem esse nome. Adicione-o, ou defina o valor na configuração.',
  TRIGGER_INPUT_UNUSED: 'A configuração define “%{name}”, que esta ação não usa.',
  TRIGGER_REQUIRED_UNDESCRIBED: '“%{name}” é obrigatório, mas não está entre os parâmetros.',
  TRIGGER_FIXED_INPUT_FAILS: 'Toda chamada vai falhar pelo valor definido para “%{name}”.',
  TRIGGER_NEVER_SAYS_WHEN:
    'A descrição não diz quando usar o gatilho. Acrescente uma frase como “Use quando…”.',
  TRIGGER_PROMISES_PHONE:
    'O gatilho promete um telefone, e o guardrail “Telefone não permitido” retém a resposta que o informar. Ative “Compartilhar os resultados” se o que ele devolve pode ser informado aos contatos.',
  TRIGGER_PROMISES_EMAIL:
    'O gatilho promete um e-mail, e o guardrail “Email não permitido” retém a resposta que o informar. Ative “Compartilhar os resultados” se o que ele devolve pode ser informado aos contatos.',
  FILE_NAMES_MODEL:
    'O arquivo indica o modelo %{model}. Confira se o provedor deste agente o oferece.',
  PAGE_STYLES_UNSEEN:
    'A página usa estilos que não vêm no arquivo, e um preço riscado pode ter passado. Abra o documento e confira os preços.',
  PRICES_IN_DOUBT: 'Há preços em dúvida. Nenhum agente os informa até que alguém os confira.',
  PAGES_WITHOUT_TEXT:
    'Estas páginas ficaram de fora porque não têm texto, como acontece com as escaneadas: %{pages}.',
};
