import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router';
import { SessionProvider } from '../session/session.js';
import { WithoutSession } from '../session/without-session.js';
import { CrashPage, NotFoundPage } from './lost-pages.js';
import { SignedIn } from './signed-in.js';

/** A page's code is fetched when it is first opened. */
function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

const DOORS = [
  page('sign-in', () => import('../session/sign-in-page.js')),
  page('invitation', () => import('../session/invitation-page.js')),
  page('reset', () => import('../session/reset-page.js')),
  page('welcome', () => import('../session/welcome-page.js')),
];

const AGENT_TABS = [
  { index: true, element: <Navigate to="panel" replace /> },
  page('panel', () => import('../agents/panel/panel-page.js')),
  page('triggers', () => import('../agents/triggers/triggers-page.js')),
  page('guardrails', () => import('../agents/guardrails/guardrails-page.js')),
  page('test', () => import('../agents/test/test-page.js')),
  page('scenarios', () => import('../agents/scenarios/scenarios-page.js')),
  page('versions', () => import('../agents/versions/versions-page.js')),
];

const PAGES = [
  page('', () => import('../home/home-page.js')),
  page('chatcenter/:conversationId?', () => import('../chatcenter/chatcenter-page.js')),
  page('outreach', () => import('../outreach/outreach-page.js')),
  page('reminders', () => import('../reminders/day-page.js')),
  page('reminders/rules', () => import('../reminders/rules-page.js')),
  page('orders', () => import('../orders/orders-page.js')),
  page('agents', () => import('../agents/agents-page.js')),
  { ...page('agents/:agentId', () => import('../agents/agent-page.js')), children: AGENT_TABS },
  page('reviews', () => import('../reviews/reviews-page.js')),
  page('reviews/messages', () => import('../reviews/screenings/screenings-page.js')),
  page('lessons', () => import('../lessons/lessons-page.js')),
  page('reports', () => import('../reports/reports-page.js')),
  page('reports/visits', () => import('../reports/visits-page.js')),
  page('usage', () => import('../usage/usage-page.js')),
  page('settings/workspace', () => import('../settings/workspace/workspace-page.js')),
  page('settings/integrations', () => import('../settings/integrations/integrations-page.js')),
  page('settings/channels', () => import('../settings/channels/channels-page.js')),
  page('settings/knowledge', () => import('../settings/knowledge/knowledge-page.js')),
  page('settings/catalog', () => import('../settings/catalog/catalog-page.js')),
  page('settings/contacts', () => import('../settings/contacts/contacts-page.js')),
  page('settings/members', () => import('../settings/members/members-page.js')),
  page('settings/keys', () => import('../settings/keys/keys-page.js')),
  page('settings/audit', () => import('../settings/audit/audit-page.js')),
  page('account', () => import('../settings/account/account-page.js')),
  { path: '*', Component: NotFoundPage },
] as RouteObject[];

export const ROUTES: RouteObject[] = [
  {
    Component: SessionProvider,
    ErrorBoundary: CrashPage,
    HydrateFallback: () => null,
    children: [
      { Component: WithoutSession, children: DOORS },
      { Component: SignedIn, children: [{ ErrorBoundary: CrashPage, children: PAGES }] },
    ],
  },
];
