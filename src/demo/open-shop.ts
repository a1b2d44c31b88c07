import { randomBytes } from 'node:crypto';
import { ApiClient } from './api-client.js';
import * as operations from './generated/graphql.js';
import type { MemberKey } from './script/scene.js';
import { agendaAt } from './shop/agenda.js';
import {
  KNOWLEDGE_TRIGGER,
  RECIPE_AGENT,
  SHOP_AGENT,
  SHOP_GUARDRAILS,
  SHOP_NAME,
  SHOP_RULES,
  SHOP_SETTINGS,
  shopTriggers,
} from './shop/agents.js';
import { HOME_PAGE, RECIPES_PAGE, renderPage, type SitePage } from './shop/site.js';
import { DOCUMENTS, PRODUCTS_CSV, SAVED_REPLIES } from './shop/stock.js';
import { numberAt } from './shop/whatsapp.js';
import type { Stage } from './stage.js';

interface Account {
  id: string;
  email: string;
  password: string;
  token: string;
}

export interface Shop extends Record<MemberKey, Account> {
  workspaceId: string;
  agentId: string;
  recipeAgentId: string;
  /** Where the WhatsApp number's messages come in. */
  webhookUrl: string;
}

interface AgentPlan {
  input: operations.AgentCreateInput;
  triggers: operations.TriggerCreateInput[];
  guardrails: operations.GuardrailInput[];
  /** The page of the shop's site that has its webchat. */
  page: SitePage;
}

async function addMember(
  admin: ApiClient,
  { name, email, role }: { name: string; email: string; role: operations.MemberRole },
): Promise<Account> {
  const password = randomBytes(12).toString('base64url');
  const invited = await admin.change(operations.InviteMemberDocument, { email, role });
  const input = { name, password, token: invited.invitationCreate.token ?? '' };
  const accepted = await admin.change(operations.AcceptInvitationDocument, { input });
  const { token, viewer } = accepted.invitationAccept;
  return { id: viewer?.member?.id ?? '', email, password, token: token ?? '' };
}

async function addAgent(owner: ApiClient, stage: Stage, plan: AgentPlan): Promise<string> {
  const { input, triggers, guardrails, page } = plan;
  const { agentCreate } = await owner.change(operations.CreateAgentDocument, { input });
  const agentId = agentCreate.agent?.id ?? '';
  for (const trigger of triggers) {
    await owner.change(operations.CreateTriggerDocument, { agentId, input: trigger });
  }
  await owner.change(operations.SaveGuardrailsDocument, { agentId, guardrails });
  await owner.change(operations.OpenWebchatDocument, { agentId, site: stage.shopServer.url });
  stage.shopServer.pages.set(page.path, renderPage(page, stage.url, agentId));
  return agentId;
}

async function addIntegration(
  owner: ApiClient,
  input: operations.IntegrationCreateInput,
): Promise<string> {
  const { integrationCreate } = await owner.change(operations.CreateIntegrationDocument, { input });
  return integrationCreate.integration?.id ?? '';
}

/** Gives the channel's webhook. */
async function addNumber(owner: ApiClient, stage: Stage, agentId: string): Promise<string> {
  const input = {
    agentId,
    integrationId: await addIntegration(owner, numberAt(stage.shopServer.url)),
  };
  const { channelCreate } = await owner.change(operations.CreateChannelDocument, { input });
  return `${stage.url}${channelCreate.channel?.webhookUrl}/${channelCreate.secret}`;
}

/** A sign-in lasts 30 days, so the owner's, which the demo prints, would be about to end. */
export async function signInAgain({ url }: Stage, { owner }: Shop): Promise<void> {
  const { email, password } = owner;
  const client = new ApiClient(url, owner.token);
  const { signIn } = await client.change(operations.SignInDocument, { email, password });
  owner.token = signIn.token ?? '';
}

/** Sets the example shop up through the public API, as its owner would. */
export async function openShop(stage: Stage): Promise<Shop> {
  const admin = new ApiClient(stage.url, stage.adminKey);
  const [owner, attendant, dispatcher] = await Promise.all([
    addMember(admin, { name: 'Gerência', email: 'gerencia@loja.example', role: 'OWNER' }),
    addMember(admin, { name: 'Balcão', email: 'balcao@loja.example', role: 'ATTENDANT' }),
    addMember(admin, { name: 'Expedição', email: 'expedicao@loja.example', role: 'ATTENDANT' }),
  ]);

  const client = new ApiClient(stage.url, owner.token);
  const named = await client.change(operations.NameWorkspaceDocument, { name: SHOP_NAME });
  const workspaceId = named.workspaceUpdate.workspace?.id ?? '';
  await client.change(operations.ImportProductsDocument, { csv: PRODUCTS_CSV });
  await client.change(operations.SetUpShopDocument, { input: SHOP_SETTINGS });
  for (const input of SAVED_REPLIES)
    await client.change(operations.CreateSavedReplyDocument, { input });
  for (const input of DOCUMENTS) await client.change(operations.ImportDocumentDocument, { input });

  const agendaId = await addIntegration(client, agendaAt(stage.shopServer.url));
  const agentId = await addAgent(client, stage, {
    input: SHOP_AGENT,
    triggers: shopTriggers(stage.shopServer.url, agendaId),
    guardrails: SHOP_GUARDRAILS,
    page: HOME_PAGE,
  });
  await client.change(operations.SavePreDecisionDocument, { agentId, rules: SHOP_RULES });
  const recipeAgentId = await addAgent(client, stage, {
    input: RECIPE_AGENT,
    triggers: [KNOWLEDGE_TRIGGER],
    guardrails: [],
    page: RECIPES_PAGE,
  });
  const webhookUrl = await addNumber(client, stage, agentId);
  return { owner, attendant, dispatcher, workspaceId, agentId, recipeAgentId, webhookUrl };
}
