import type { ReactNode } from 'react';
import { FigureCards, type FigureCard, type Fact } from '../charts/figure-cards.js';
import type { ReportWaitFragment } from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { useCountings, useMeasureNames } from './measure-texts.js';
import { applying, isBlank, MEASURES, type MeasureName, type Numbers } from './measures.js';
import { useSelection } from './selection.js';
import { useTexts } from './texts.js';
import { useUnits } from './use-units.js';

const SHOWN: MeasureName[] = [
  ...(['VISITS', 'AGENT_SHARE', 'FIRST_REPLY', 'TEAM_WAIT'] as const),
  ...(['BOOKINGS', 'CONFIRMATIONS', 'ORDERS', 'ORDER_VALUE', 'SCORE', 'CREDITS'] as const),
];

/** The smaller numbers under each figure. */
function useFacts(now: Numbers): Partial<Record<MeasureName, Fact[]>> {
  const t = useTexts();
  const { number, reais } = useFormats();
  const { write } = useUnits();
  const { listAddress } = useSelection();
  const ifAny = (name: MeasureName, text: string): Fact[] =>
    MEASURES[name].of(now) ? [{ text, to: listAddress(name) }] : [];
  const ofWait = ({ p90Seconds, unanswered }: ReportWaitFragment, rest: MeasureName): Fact[] => [
    ...(p90Seconds === null ? [] : [{ text: t.p90(write('seconds', p90Seconds)) }]),
    ...ifAny(rest, t.unanswered(number(unanswered))),
  ];
  const ended = now.visits - now.openVisits;

  return {
    VISITS: ifAny('OPEN_VISITS', t.open(number(now.openVisits))),
    AGENT_SHARE: [{ text: t.ofEnded(number(now.finishedByAgent), number(ended)) }],
    FIRST_REPLY: ofWait(now.firstReply, 'FIRST_REPLY_UNANSWERED'),
    TEAM_WAIT: ofWait(now.teamWait, 'TEAM_WAIT_UNANSWERED'),
    ORDERS: ifAny('CANCELLED_ORDERS', t.cancelled(now.cancelledOrders)),
    ORDER_VALUE: ifAny('PAID_ORDERS', t.paid(reais(now.paidCentavos))),
    SCORE: [{ text: t.ratings(now.satisfaction.answered) }],
    CREDITS: [{ text: t.inAll(number(now.credits ?? 0)) }],
  };
}

export function Headline({ now, before }: { now: Numbers; before: Numbers }): ReactNode {
  const t = useTexts();
  const names = useMeasureNames();
  const countings = useCountings();
  const { write, compare } = useUnits();
  const { listAddress } = useSelection();
  const facts = useFacts(now);

  const cards = applying(SHOWN, [now, before]).map((name): FigureCard => {
    const measure = MEASURES[name];
    const value = measure.of(now);
    return {
      label: names[name],
      value: write(measure.unit, value),
      kind: measure.unit === 'seconds' && value !== null ? t.median : undefined,
      counting: countings[name],
      to: value === null ? undefined : listAddress(name),
      change: isBlank(before) ? undefined : compare(measure, value, measure.of(before)),
      facts: facts[name] ?? [],
    };
  });
  return <FigureCards label={t.headline} cards={cards} />;
}
