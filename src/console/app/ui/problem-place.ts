import type { Problem } from '../api/problems.js';
import { defineTexts } from '../i18n/define-texts.js';

/** For the problems that no field shows. A name that is not listed would tell a member nothing. */
const useNames = defineTexts<Record<string, [string, string]>>({
  attributes: ['Atributos', 'Attributes'],
  buttons: ['Botões', 'Buttons'],
  closedDays: ['Dias fechados', 'Closed days'],
  config: ['Configuração', 'Settings'],
  credentials: ['Credenciais', 'Credentials'],
  description: ['Descrição', 'Description'],
  email: ['E-mail', 'E-mail'],
  eventTypes: ['Eventos', 'Events'],
  followUps: ['Retomadas', 'Follow-ups'],
  freightRanges: ['Faixas de CEP', 'CEP ranges'],
  goals: ['Objetivos', 'Goals'],
  guardrails: ['Guardrails', 'Guardrails'],
  header: ['Cabeçalho', 'Header'],
  hours: ['Horário de funcionamento', 'Opening hours'],
  instructions: ['Instruções', 'Instructions'],
  name: ['Nome', 'Name'],
  note: ['Observação', 'Note'],
  parameters: ['Parâmetros', 'Parameters'],
  password: ['Senha', 'Password'],
  phone: ['Telefone', 'Phone'],
  preDecision: ['Pré-decisão', 'Pre-decision'],
  priceCentavos: ['Preço', 'Price'],
  scenarios: ['Cenários', 'Scenarios'],
  stock: ['Estoque', 'Stock'],
  template: ['Modelo de mensagem', 'Template'],
  text: ['Texto', 'Text'],
  title: ['Título', 'Title'],
  triggers: ['Gatilhos', 'Triggers'],
  url: ['Endereço', 'Address'],
});

/** Gives the function that says where a problem is, as in "Gatilhos, item 2, Nome". */
export function usePlaceOf(isFile: boolean): (problem: Problem) => string {
  const names = useNames();
  const nameOf = (step = ''): string | undefined =>
    Object.hasOwn(names, step) ? names[step] : undefined;
  return ({ field }) => {
    // Whoever mends a file looks for its own keys.
    if (isFile) return (field ?? []).slice(1).join('.');
    return (field ?? [])
      .flatMap((step, index) =>
        /^\d+$/.test(step) && nameOf(field?.[index - 1])
          ? `item ${Number(step) + 1}`
          : (nameOf(step) ?? []),
      )
      .join(', ');
  };
}
