import type { AgentService } from '../agents/agent.service.js';
import type { Conversation } from '../conversations/conversation.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import { ModelError } from '../platform/model/model-error.js';
import type { UsageMeter } from '../usage/usage-meter.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import { bareMimeType } from './attachment.js';

export const TRANSCRIPTION_TIMEOUT_MS = 25_000;

/** The formats that transcription takes. A voice note is Opus, but only passes when named ogg. */
const EXTENSIONS = new Map([
  ['audio/ogg', 'ogg'],
  ['audio/opus', 'ogg'],
  ['audio/mpeg', 'mp3'],
  ['audio/mp3', 'mp3'],
  ['audio/mp4', 'm4a'],
  ['audio/m4a', 'm4a'],
  ['audio/x-m4a', 'm4a'],
  ['audio/wav', 'wav'],
  ['audio/x-wav', 'wav'],
  ['audio/webm', 'webm'],
  ['audio/flac', 'flac'],
]);

export interface TranscriberDependencies {
  model: ModelGateway;
  meter: UsageMeter;
  workspaces: WorkspaceService;
  agents: AgentService;
}

/** One attempt, charged to the conversation. Throws a ModelError when it gives no words. */
export async function transcribe(
  { model, meter, workspaces, agents }: TranscriberDependencies,
  { id: conversationId, workspaceId, agentId }: Conversation,
  audio: Buffer,
  mimeType: string | null,
): Promise<string> {
  const format = bareMimeType(mimeType) ?? 'audio/ogg';
  const extension = EXTENSIONS.get(format);
  if (!extension) throw new ModelError(`O formato ${format} não pode ser transcrito.`, false);

  const workspace = await workspaces.load(workspaceId);
  if (await meter.hasReachedCap(workspace)) {
    throw new ModelError('O workspace atingiu o limite mensal de créditos.', false);
  }
  const chosen = await model.transcriptionModel((await agents.load(agentId)) ?? { workspaceId });
  if (!chosen) throw new ModelError('Nenhum modelo de transcrição está configurado.', false);
  const text = await model.transcribe(
    chosen,
    { audio, extension },
    {
      timeoutMs: TRANSCRIPTION_TIMEOUT_MS,
      onUsage: meter.recorder({ workspace, agentId, conversationId }, 'TRANSCRIPTION'),
    },
  );
  if (text === '') throw new ModelError('Não há fala no áudio.', false);
  return text;
}
