import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Primeiros passos', 'First steps'],
  about: [
    'Do workspace vazio à primeira conversa atendida.',
    'From an empty workspace to the first conversation answered.',
  ],
  done: ['Feito', 'Done'],
  model: ['Conecte um modelo', 'Connect a model'],
  modelHint: [
    'É a IA que escreve e julga as respostas. Teste se ela dá conta.',
    'It is the AI that writes and judges the replies. Test that it is up to it.',
  ],
  create: ['Crie um agente', 'Create an agent'],
  createHint: [
    'Conte a ele sobre o seu negócio: preços, horários e regras.',
    'Tell it about your business: prices, hours and rules.',
  ],
  createAction: ['Criar agente', 'Create an agent'],
  guard: ['Ligue os guardrails', 'Turn the guardrails on'],
  guardHint: [
    'Eles retêm uma resposta ruim antes que chegue ao contato.',
    'They withhold a bad reply before it reaches the contact.',
  ],
  guardAction: ['Abrir guardrails', 'Open the guardrails'],
  test: ['Teste o agente', 'Test the agent'],
  testHint: [
    'Converse como um contato e veja cada revisão ao lado.',
    'Talk as a contact, and see each review beside the chat.',
  ],
  testAction: ['Testar', 'Test'],
  open: ['Abra para os seus contatos', 'Open it to your contacts'],
  openHint: [
    'Conecte um número de WhatsApp ou ponha o webchat no seu site.',
    'Connect a WhatsApp number, or put the webchat on your site.',
  ],
  whatsApp: ['WhatsApp', 'WhatsApp'],
  webchat: ['Webchat', 'Webchat'],
});
