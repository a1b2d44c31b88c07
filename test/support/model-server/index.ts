export type { ModelAnswer, ScriptedCall } from './answer.js';
export type { ChatRequest, ChatRequestMessage, ChatRequestTool } from './chat-request.js';
export type { ProviderName } from './providers/index.js';
export { startModelServer, type ModelServer, type ModelServerOptions } from './server.js';
