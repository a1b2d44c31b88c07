/** What stands between the messages. No contact sees any of it. */
import { Anchor, Box, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  Bot,
  ChevronRight,
  CircleCheck,
  Contact,
  Eraser,
  Hand,
  Lock,
  ScrollText,
  ShieldAlert,
  ShoppingBag,
  Stamp,
  Star,
  Tag,
  UserRound,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { ApprovalAnswer, ApprovalForm } from '../approvals/approval-form.js';
import { Link } from 'react-router';
import {
  useStatusNames as useOrderStatusNames,
  useTexts as useOrderTexts,
} from '../orders/texts.js';
import type { ShownRunFragment, ShownScreeningFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useCheckLabel, useGuardrailActionNames } from '../i18n/guardrail-texts.js';
import { PrivateNote } from '../notes/private-note.js';
import type { TimelineEvent } from './entries.js';
import { RunBadge, RunDetails, type Call } from './run-details.js';
import { useAttentionReasons, useTexts } from './texts.js';
import classes from './timeline.module.css';

const ReviewDialog = lazy(async () => ({
  default: (await import('../reviews/details/review-details.js')).ReviewDialog,
}));

type EventOf<Type> = Extract<TimelineEvent, { __typename: Type }>;

export function Note({
  icon: Icon,
  children,
}: {
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={classes.note}>
      <Icon />
      {children}
    </div>
  );
}

function StatusNote({ status, assignee, handoff, changedBy }: EventOf<'StatusChanged'>): ReactNode {
  const t = useTexts();
  const by = changedBy?.name;
  if (status === 'AGENT' && !handoff)
    return <Note icon={Bot}>{by ? t.returnedBy(by) : t.returned}</Note>;
  if (status === 'RESOLVED')
    return <Note icon={CircleCheck}>{by ? t.resolvedBy(by) : t.resolved}</Note>;
  if (status === 'TEAM') {
    const name = assignee?.name ?? t.team;
    const wasPassed = by && changedBy.id !== assignee?.id;
    return <Note icon={UserRound}>{wasPassed ? t.passed(by, name) : t.taken(name)}</Note>;
  }
  return (
    <Note icon={Hand}>
      <strong>{status === 'AGENT' ? t.queuedOutOfHours : t.handedOff}.</strong> {handoff?.detail}
    </Note>
  );
}

function ReviewNotice({ notice, review }: EventOf<'ReplyReviewed'>): ReactNode {
  const t = useTexts();
  const labelOf = useCheckLabel();
  const [isOpen, dialog] = useDisclosure();
  const failed = review.findings.map(labelOf).join(', ');

  function title(): string {
    if (notice) return t.withheld;
    if (review.outcome === 'DISCARDED') return t.discarded;
    return failed ? t.flagged : t.unjudged;
  }

  return (
    <>
      <UnstyledButton
        className={classes.notice}
        data-withheld={notice !== null}
        onClick={dialog.open}
      >
        <Lock role="img" aria-label={t.teamOnly} />
        <span>
          <strong>{title()}</strong>
          {failed && ` · ${failed}`}
        </span>
        <ChevronRight />
      </UnstyledButton>
      {isOpen && (
        <Suspense>
          <ReviewDialog id={review.id} onClose={dialog.close} />
        </Suspense>
      )}
    </>
  );
}

function ScreeningNote({ findings, ruleNumber, error }: ShownScreeningFragment): ReactNode {
  const t = useTexts();
  const labelOf = useCheckLabel();
  const actions = useGuardrailActionNames();
  const parts = [
    ...findings.map((each) => `${labelOf(each)}: ${actions[each.action]}`),
    ruleNumber !== null && t.rule(ruleNumber),
    error !== null && t.unjudged,
  ];
  return (
    <div className={classes.small}>
      <ShieldAlert role="img" aria-label={t.screened} /> {parts.filter(Boolean).join(' · ')}
    </div>
  );
}

interface RunCardProps {
  run: Call & Pick<ShownRunFragment, 'triggerName' | 'status'>;
  /** In place of the status. */
  badge?: ReactNode;
}

export function RunCard({ run, badge }: RunCardProps): ReactNode {
  const t = useTexts();
  return (
    <details className={classes.card}>
      <summary>
        <Zap role="img" aria-label={t.trigger} />
        <Text span size="xs" ff="monospace" truncate flex={1}>
          {run.triggerName}
        </Text>
        {badge ?? <RunBadge status={run.status} />}
        <ChevronRight className={classes.chevron} />
      </summary>
      <Box p="xs" pt={4}>
        <RunDetails run={run} />
      </Box>
    </details>
  );
}

function OrderNote({ order }: EventOf<'OrderPlaced'>): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  return (
    <Note icon={ShoppingBag}>
      <strong>
        <Anchor
          component={Link}
          to={`/orders?number=${order.number}`}
          inherit
          c="inherit"
          underline="always"
        >
          {t.order(order.number)}
        </Anchor>
        , {formats.reais(order.totalCentavos)}:
      </strong>{' '}
      {order.lines.map(({ name, quantity }) => `${quantity} × ${name}`).join(', ')}
    </Note>
  );
}

/** A live conversation shows the request among its attention items, and a private one has none. */
function RequestCard({ approval: { run } }: EventOf<'ApprovalRequested'>): ReactNode {
  const isAnsweredHere =
    run.approval?.status === 'PENDING' && run.approval.conversation.mode !== 'LIVE';
  return (
    <>
      <RunCard run={run} />
      {isAnsweredHere && (
        <Box className={classes.card} p="xs">
          <ApprovalForm run={run} />
        </Box>
      )}
    </>
  );
}

function OrderStatusNote({
  order,
  orderStatus,
  changedBy,
}: EventOf<'OrderStatusChanged'>): ReactNode {
  const t = useTexts();
  const names = useOrderStatusNames();
  const { expired } = useOrderTexts();
  return (
    <Note icon={ShoppingBag}>
      {t.order(order.number)}: {changedBy ? `${names[orderStatus]} (${changedBy.name})` : expired}
    </Note>
  );
}

function SettledNote({ reason, settledBy }: EventOf<'AttentionSettled'>): ReactNode {
  const t = useTexts();
  const reasons = useAttentionReasons();
  return (
    // An answer to a request for approval has a note of its own.
    settledBy &&
    reason !== 'AWAITING_APPROVAL' && (
      <Note icon={CircleCheck}>
        {reasons[reason]}: {t.settledBy(settledBy.name)}
      </Note>
    )
  );
}

export function TeamNote({ event }: { event: TimelineEvent }): ReactNode {
  const t = useTexts();
  switch (event.__typename) {
    case 'StatusChanged':
      return <StatusNote {...event} />;
    case 'ReplyReviewed':
      return <ReviewNotice {...event} />;
    case 'MessageScreened':
      return <ScreeningNote {...event.screening} />;
    case 'TriggerRan':
      return <RunCard run={event.run} />;
    case 'ApprovalRequested':
      return <RequestCard {...event} />;
    case 'ApprovalClosed':
      return (
        <Note icon={Stamp}>
          <ApprovalAnswer run={event.approval.run} />
        </Note>
      );
    case 'AttentionSettled':
      return <SettledNote {...event} />;
    case 'OrderPlaced':
      return <OrderNote {...event} />;
    case 'OrderStatusChanged':
      return <OrderStatusNote {...event} />;
    case 'TagAdded':
      return <Note icon={Tag}>{t.tagAdded(event.tag)}</Note>;
    case 'TagRemoved':
      return <Note icon={Tag}>{t.tagRemoved(event.tag)}</Note>;
    case 'ContactUpdated':
      return event.changed.length > 0 && <Note icon={Contact}>{t.contactUpdated}</Note>;
    case 'ContactsMerged':
      return <Note icon={Contact}>{t.contactsMerged}</Note>;
    case 'VisitRated':
      return <Note icon={Star}>{t.rated(event.score)}</Note>;
    case 'MemoryCleared':
      return <Note icon={Eraser}>{t.memoryCleared}</Note>;
    case 'NoteAdded':
    case 'NoteDeleted':
      return <PrivateNote {...event.note} />;
    case 'SummaryWritten':
      return <Note icon={ScrollText}>{t.summaryWritten}</Note>;
    default:
      return null;
  }
}
