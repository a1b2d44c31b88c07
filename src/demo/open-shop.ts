import { randomBytes } from 'node:crypto';
import { ApiClient } from './api-client.js';
import * as operations from './generated/graphql.js';
import {
  KNOWLEDGE_TRIGGER,
  RECIPE_AGENT,
  SHOP_AGENT,
  SHOP_GUARDRAILS,
  SHOP_NAME,
  SHOP_RULES,
  shopTriggers,
} from './shop/agents.js';
import { HOME_PAGE, RECIPES_PAGE, renderPage, type SitePage } from './shop/site.js';
import { DOCUMENTS, PRODUCTS_CSV } from './shop/stock.js';
import type { Stage } from './stage.js';

interface Account {
  email: string;
  password: string;
  token: string;
}

export interface Shop {
  owner: Account;
  attendant: Account;
  agentId: string;
  recipeAgentId: string;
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
  return { email, password, token: accepted.invitationAccept.token ?? '' };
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

/** Sets the example shop up through the public API, as its owner would. */
export async function openShop(stage: Stage): Promise<Shop> {
  const admin = new ApiClient(stage.url, stage.adminKey);
  const [owner, attendant] = await Promise.all([
    addMember(admin, { name: 'Gerência', email: 'gerencia@loja.example', role: 'OWNER' }),
    addMember(admin, { name: 'Balcão', email: 'balcao@loja.example', role: 'ATTENDANT' }),
  ]);

  const client = new ApiClient(stage.url, owner.token);
  await client.change(operations.NameWorkspaceDocument, { name: SHOP_NAME });
  await client.change(operations.ImportProductsDocument, { csv: PRODUCTS_CSV });
  for (const input of DOCUMENTS) await client.change(operations.ImportDocumentDocument, { input });

  const agentId = await addAgent(client, stage, {
    input: SHOP_AGENT,
    triggers: shopTriggers(stage.shopServer.url),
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
  return { owner, attendant, agentId, recipeAgentId };
}
