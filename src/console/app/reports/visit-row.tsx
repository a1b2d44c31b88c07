import { Anchor, Badge, Text } from '@mantine/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useContactName } from '../chatcenter/contact-name.js';
import type { ListedVisitFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useHandoffReasons } from '../timeline/texts.js';
import { dotted } from '../ui/row-parts.js';
import { Row } from '../ui/rows.js';
import { useMeasureNames } from './measure-texts.js';
import type { MeasureName } from './measures.js';
import { useTexts } from './texts.js';
import { useUnits } from './use-units.js';

const OUTCOMES = {
  FINISHED_BY_AGENT: { name: 'FINISHED_BY_AGENT', color: 'brand' },
  NEEDED_TEAM: { name: 'NEEDED_TEAM', color: 'blue' },
  UNANSWERED: { name: 'UNANSWERED_VISITS', color: 'orange' },
  OPEN: { name: 'OPEN_VISITS', color: 'gray' },
  NO_VISIT: null,
} as const;

interface VisitRowProps {
  visit: ListedVisitFragment;
  measure: MeasureName;
}

/** What this visit adds to the figure that is being listed. */
function useShare({ visit, measure }: VisitRowProps): string | null {
  const { write } = useUnits();
  const orders = visit.orders > 0 ? write('reais', visit.orderCentavos) : null;
  const several = (count: number): string | null => (count > 1 ? `${count}×` : null);
  const shares: Partial<Record<MeasureName, string | null>> = {
    FIRST_REPLY: write('seconds', visit.firstReplySeconds),
    TEAM_WAIT: write('seconds', visit.teamWaitSeconds),
    CREDITS: write('credits', visit.credits),
    HANDOFFS: several(visit.handoffReasons.length),
    BOOKINGS: several(visit.bookings),
    CONFIRMATIONS: several(visit.confirmations),
    ORDERS: dotted(several(visit.orders), orders),
    ORDER_VALUE: orders,
    PAID_ORDERS: orders,
  };
  return shares[measure] ?? null;
}

export function VisitRow(props: VisitRowProps): ReactNode {
  const t = useTexts();
  const names = useMeasureNames();
  const reasons = useHandoffReasons();
  const contactName = useContactName();
  const format = useFormats();
  const share = useShare(props);
  const { conversation, firstMessageId, startedAt, memberName, score, ...visit } = props.visit;
  const outcome = OUTCOMES[visit.outcome];

  const title = conversation ? (
    <Anchor
      component={Link}
      to={`/chatcenter/${conversation.id}${firstMessageId ? `?at=${firstMessageId}` : ''}`}
      inherit
      c="inherit"
      underline="never"
      data-covers-row
    >
      {contactName(conversation.contact)}
    </Anchor>
  ) : (
    t.erased
  );
  return (
    <Row
      title={title}
      badges={
        <>
          <Badge color={outcome?.color ?? 'gray'}>
            {outcome ? names[outcome.name] : t.noMessage}
          </Badge>
          {score !== null && <Badge color="orange">{t.score(score)}</Badge>}
        </>
      }
      description={dotted(
        format.dateTime(startedAt),
        conversation?.agentName,
        memberName,
        ...new Set(visit.handoffReasons.map((reason) => reasons[reason])),
      )}
      aside={
        <>
          {share && (
            <Text fw={500} flex="none">
              {share}
            </Text>
          )}
          <ChevronRight color="var(--mantine-color-dimmed)" opacity={conversation ? 1 : 0} />
        </>
      }
    />
  );
}
