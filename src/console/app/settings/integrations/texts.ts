import type { IntegrationType } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  integrations: ['Integrações', 'Integrations'],
  about: [
    'As credenciais dos provedores de IA, e dos serviços que seus gatilhos e canais usam.',
    'The credentials of your AI providers, and of the services that your triggers and channels use.',
  ],
  newIntegration: ['Nova integração', 'New integration'],
  editIntegration: ['Editar integração', 'Edit integration'],
  none: ['Nenhuma integração ainda', 'No integrations yet'],
  noneHint: [
    'Conecte um provedor de IA, a agenda, o sistema da clínica ou o WhatsApp.',
    "Connect an AI provider, your calendar, your clinic's system or WhatsApp.",
  ],
  service: ['Serviço', 'Service'],
  chooseService: ['Escolha o serviço', 'Choose the service'],
  providers: ['Provedores de IA', 'AI providers'],
  otherServices: ['Outros serviços', 'Other services'],
  credentials: ['Credenciais', 'Credentials'],
  credentialsHint: [
    'Ficam criptografadas e nunca são mostradas de novo.',
    'They are encrypted, and never shown again.',
  ],
  replaceCredentials: ['Substituir as credenciais', 'Replace the credentials'],
  replaceCredentialsHint: [
    'Todas as atuais são apagadas. Informe de novo também as que não mudaram.',
    'All the present ones are erased. Enter again those that have not changed too.',
  ],
  keyFile: ['Carregar arquivo de chave', 'Load a key file'],
  notKeyFile: [
    'Este não é o arquivo JSON de chave de uma conta de serviço.',
    "This is not a service account's JSON key file.",
  ],
  created: ['Integração criada.', 'Integration created.'],
  notTested: ['Não foi possível testá-la daqui.', 'It could not be tested from here.'],
  failsUnsaved: ['O teste falhou, e nada foi salvo', 'The test failed, and nothing was saved'],
  saveAnyway: ['Salvar mesmo assim', 'Save anyway'],
  test: ['Testar conexão', 'Test connection'],
  works: ['Funcionou', 'It worked'],
  fails: ['Não funcionou', 'It did not work'],
  deleteTitle: ['Excluir integração', 'Delete integration'],
  deleteQuestion: [
    (name: string) => `As credenciais de “${name}” serão apagadas.`,
    (name: string) => `The credentials of “${name}” will be erased.`,
  ],
  stopsTriggers: [
    'Estes gatilhos param, até você escolher outra integração para eles',
    'These triggers stop, until you choose another integration for them',
  ],
  stopsNothing: ['Nenhum gatilho usa esta integração.', 'No trigger uses this integration.'],
  triggersUnknown: [
    'Não foi possível listar os gatilhos que a usam. Eles deixam de funcionar.',
    'The triggers that use it could not be listed. They stop working.',
  ],
  triggerOf: [
    (trigger: string, agent: string) => `${trigger}, do agente ${agent}`,
    (trigger: string, agent: string) => `${trigger}, of the agent ${agent}`,
  ],
  deleteProviderQuestion: [
    (name: string) =>
      `A chave de “${name}” será apagada. Os agentes que o usam como padrão passam para outro provedor, ou ficam sem modelo.`,
    (name: string) =>
      `The key of “${name}” will be erased. The agents that use it by default move to another provider, or are left with no model.`,
  ],
  deleted: ['Integração excluída.', 'Integration deleted.'],
});

type ByType = Record<IntegrationType, [string, string]>;

export const useServiceNames = defineTexts<ByType>({
  EVOLUTION: ['Evolution API', 'Evolution API'],
  FEEGOW: ['Feegow', 'Feegow'],
  GOOGLE_CALENDAR: ['Google Agenda', 'Google Calendar'],
  MCP: ['Servidor MCP', 'MCP server'],
  META_ADS: ['Meta Ads', 'Meta Ads'],
  MY_ZAP: ['MyZap', 'MyZap'],
  WEBHOOK: ['Webhook', 'Webhook'],
  WHATSAPP_CLOUD: ['WhatsApp Cloud API', 'WhatsApp Cloud API'],
  Z_API: ['Z-API', 'Z-API'],

  ANTHROPIC: ['Anthropic', 'Anthropic'],
  AZURE_OPENAI: ['Azure OpenAI', 'Azure OpenAI'],
  DEEPSEEK: ['DeepSeek', 'DeepSeek'],
  GEMINI: ['Google Gemini', 'Google Gemini'],
  GROQ: ['Groq', 'Groq'],
  OLLAMA: ['Ollama', 'Ollama'],
  OPENAI: ['OpenAI', 'OpenAI'],
  OPENAI_COMPATIBLE: ['Compatível com a OpenAI', 'OpenAI-compatible'],
  OPENROUTER: ['OpenRouter', 'OpenRouter'],
});

const GATEWAY: [string, string] = [
  'WhatsApp por QR code. Não é oficial, e o número corre risco de bloqueio.',
  'WhatsApp by QR code. It is unofficial, and the number risks a ban.',
];

export const useServiceHints = defineTexts<ByType>({
  EVOLUTION: GATEWAY,
  FEEGOW: ['Pacientes e agendamentos da clínica.', "The clinic's patients and appointments."],
  GOOGLE_CALENDAR: [
    'Compartilhe a agenda com a conta de serviço, com permissão para alterar eventos.',
    'Share the calendar with the service account, with the right to change events.',
  ],
  MCP: [
    'As ferramentas de outro sistema, que você escolhe em Gatilhos › Novo gatilho.',
    "Another system's tools, which you pick in Triggers › New trigger.",
  ],
  META_ADS: ['Eventos de conversão para os seus anúncios.', 'Conversion events for your ads.'],
  MY_ZAP: GATEWAY,
  WEBHOOK: [
    'Cabeçalhos secretos, como Authorization, para os gatilhos que chamam o seu sistema.',
    'Secret headers, such as Authorization, for the triggers that call your system.',
  ],
  WHATSAPP_CLOUD: ['A API oficial da Meta.', "Meta's official API."],
  Z_API: GATEWAY,

  ANTHROPIC: ['Os modelos Claude.', 'The Claude models.'],
  AZURE_OPENAI: [
    'As implantações de um recurso do Azure OpenAI.',
    'The deployments of one Azure OpenAI resource.',
  ],
  DEEPSEEK: ['Os modelos da DeepSeek.', "DeepSeek's models."],
  GEMINI: ['Os modelos Gemini, do Google.', "Google's Gemini models."],
  GROQ: ['Modelos abertos, e transcrição de áudios.', 'Open models, and audio transcription.'],
  OLLAMA: ['Modelos abertos, em uma máquina sua.', 'Open models, on a machine of your own.'],
  OPENAI: ['Os modelos GPT, e transcrição de áudios.', 'The GPT models, and audio transcription.'],
  OPENAI_COMPATIBLE: [
    'Qualquer outro servidor com a API da OpenAI, como vLLM ou llama.cpp.',
    "Any other server with OpenAI's API, such as vLLM or llama.cpp.",
  ],
  OPENROUTER: [
    'Modelos de vários fabricantes, com uma só chave.',
    "Many makers' models, with one key.",
  ],
});
