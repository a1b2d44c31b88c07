import { Coins, Flag, Hourglass, ShieldAlert, Stamp, Unplug } from 'lucide-react';
import { useTexts as useApprovalTexts } from '../approvals/texts.js';
import { useNow } from '../chatcenter/use-now.js';
import type { HomeNeedsQuery } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useCan } from '../session/viewer.js';
import { useStateHints, useStateNames } from '../settings/channels/channel-state.js';
import { NEARLY_SPENT, shareOfCap } from '../usage/cap.js';
import type { Need } from './need.js';
import { useTexts } from './texts.js';

/** What needs an owner, the gravest first. */
export function useNeeds(state: HomeNeedsQuery, openApprovals: () => void): Need[] {
  const t = useTexts();
  const approvalTexts = useApprovalTexts();
  const format = useFormats();
  const now = useNow();
  const [stateNames, stateHints] = [useStateNames(), useStateHints()];
  const mayConnect = useCan('INTEGRATIONS_MANAGE');
  const broken = state.channels.nodes.filter(
    (each) => !['CONNECTED', 'UNKNOWN'].includes(each.state),
  );
  const { waitingTeam, needsAttention } = state.conversationCounts;
  const [oldest] = state.longestWaiting.nodes;
  const spent = shareOfCap(state.workspace);
  const aboutCap = { icon: Coins, action: t.openUsage, opens: '/usage' };

  const needs: (Need | false | undefined)[] = [
    ...broken.map((channel) => ({
      icon: Unplug,
      isGrave: true,
      title: `${channel.name}: ${stateNames[channel.state].toLowerCase()}`,
      hint: mayConnect ? stateHints[channel.state] : t.tellOwner,
      action: t.openChannels,
      opens: mayConnect ? '/settings/channels' : undefined,
    })),
    spent === 1 && { ...aboutCap, isGrave: true, title: t.capReached, hint: t.capReachedHint },
    ...state.judgeOutages.map(({ agentId, agentName, onReviewError }) => ({
      icon: ShieldAlert,
      isGrave: true,
      title: t.judgeFails(agentName),
      hint: t[onReviewError],
      action: t.openAgent,
      opens: `/agents/${agentId}/panel`,
    })),
    oldest && {
      icon: Hourglass,
      title: t.waiting(waitingTeam),
      hint: oldest.teamBackAt
        ? t.outOfHours
        : t.longestWait(format.duration(now - Date.parse(oldest.statusSince))),
      action: t.openQueue,
      opens: '/chatcenter',
    },
    state.approvalCount > 0 && {
      icon: Stamp,
      title: approvalTexts.waiting(state.approvalCount),
      hint: t.approvalsHint,
      action: t.decide,
      opens: openApprovals,
    },
    needsAttention > 0 && {
      icon: Flag,
      title: t.attention(needsAttention),
      hint: t.attentionHint,
      action: t.openAttention,
      opens: '/chatcenter?queue=attention',
    },
    spent >= NEARLY_SPENT &&
      spent < 1 && { ...aboutCap, title: t.capNear(format.percent(spent)), hint: t.capNearHint },
  ];
  return needs.filter((need) => !!need);
}
