import type { ScenarioOrigin } from '../../generated/graphql.js';
import { counted, defineTexts } from '../../i18n/define-texts.js';
import type { PastMessage } from './definition.js';

export const useTexts = defineTexts({
  scenarios: ['Cenários', 'Scenarios'],
  about: [
    'Conversas de teste, que não chegam a contatos nem aos seus sistemas.',
    'Test conversations, which reach neither contacts nor your systems.',
  ],
  count: [
    (count: number) => counted(count, 'cenário'),
    (count: number) => counted(count, 'scenario'),
  ],
  newScenario: ['Novo cenário', 'New scenario'],
  none: ['Transforme cada erro em um teste', 'Turn each mistake into a test'],
  noneHint: [
    'Um cenário diz o que o contato escreve e o que o agente deve fazer. Execute-os antes de publicar, e veja se a mudança estragou algo. Escreva um, ou use "Criar cenário" em uma resposta revisada ou em qualquer conversa.',
    'A scenario says what the contact writes and what the agent must do. Run them before you publish, and see whether the change broke anything. Write one, or use "Create scenario" on a reviewed reply or any conversation.',
  ],
  toReviews: ['Ver respostas revisadas', 'See reviewed replies'],
  neverRun: ['Não executado nesta versão', 'Not run on this version'],
  editedSince: ['Editado depois do último resultado', 'Edited since its last result'],
  draftChangedSince: ['O rascunho mudou depois do resultado', 'The draft has changed since'],
  seeResult: ['Ver resultado', 'See result'],
  runOne: ['Executar só este', 'Run only this one'],
  deleteTitle: ['Excluir cenário', 'Delete scenario'],
  deleteQuestion: [
    (name: string) => `"${name}" e seus resultados serão excluídos para sempre.`,
    (name: string) => `"${name}" and its results will be deleted for good.`,
  ],
  deleted: ['Cenário excluído.', 'Scenario deleted.'],

  copy: ['Criar cenário', 'Create scenario'],
  copied: ['Cenário criado.', 'Scenario created.'],
  copyHint: ['Para testar se isto se repete.', 'To test whether this happens again.'],
  openCopy: ['Abrir cenário', 'Open scenario'],

  noScenarios: [
    'Este agente não tem cenários, então nada testou este rascunho.',
    'This agent has no scenarios, so nothing has tested this draft.',
  ],
  noDraftRun: [
    'Os cenários ainda não foram executados neste rascunho.',
    'The scenarios have not been run on this draft yet.',
  ],
  lastRun: [
    (counts: string) => `Última execução: ${counts}.`,
    (counts: string) => `Last run: ${counts}.`,
  ],
  leftOut: [
    (count: number) => `${counted(count, 'cenário ficou', 'cenários ficaram')} de fora.`,
    (count: number) => `It left out ${counted(count, 'scenario')}.`,
  ],
  newFailures: [
    (count: number, names: string) => `${counted(count, 'falha nova', 'falhas novas')}: ${names}`,
    (count: number, names: string) => `${counted(count, 'new failure')}: ${names}`,
  ],
  seeRun: ['Ver execução', 'See the run'],
  toScenarios: ['Ir para Cenários', 'Go to Scenarios'],
});

export const useOriginNames = defineTexts<Record<ScenarioOrigin, [string, string]>>({
  WRITTEN: ['Escrito', 'Written'],
  REVIEW: ['De uma resposta revisada', 'From a reviewed reply'],
  CONVERSATION: ['De uma conversa', 'From a conversation'],
});

export const useAuthorNames = defineTexts<Record<PastMessage['author'], [string, string]>>({
  CONTACT: ['Contato', 'Contact'],
  AGENT: ['Agente', 'Agent'],
  TEAM: ['Equipe', 'Team'],
});
