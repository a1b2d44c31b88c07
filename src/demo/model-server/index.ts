export type { ModelAnswer, ScriptedCall } from './answer.js';
export type { ChatRequest, ChatRequestMessage, ChatRequestTool } from './chat-request.js';
export { startModelServer, type ModelServer } from './server.js';
