import { useQuery } from '@apollo/client/react';
import { Divider, Select, SimpleGrid, Stack } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgentChoices } from '../agents/agent-choices.js';
import { DayChart } from '../charts/day-chart.js';
import { Figures } from '../charts/figures.js';
import { PeriodSelect } from '../charts/period-select.js';
import { Ranking, type Ranked } from '../charts/ranking.js';
import { UsageSummaryDocument, type UsageSummaryQuery } from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { useFormats } from '../i18n/formats.js';
import { Section } from '../ui/page.js';
import { dotted } from '../ui/row-parts.js';
import { Empty, Loaded } from '../ui/states.js';
import { useKeptState } from '../ui/use-kept-state.js';
import { usePurposeNames, useTexts } from './texts.js';

const PERIODS = [7, 30, 90];
const TOTALS = ['credits', 'calls', 'inputTokens', 'cachedTokens', 'outputTokens'] as const;
/** What the API gives as the agent of a call that serves the whole workspace. */
const NO_AGENT = '00000000-0000-0000-0000-000000000000';

type Usage = UsageSummaryQuery['usage'];
type Totals = Pick<Usage, (typeof TOTALS)[number]>;

function Breakdowns({ usage }: { usage: Usage }): ReactNode {
  const t = useTexts();
  const purposes = usePurposeNames();
  const format = useFormats();
  const ranked = (key: string, name: string, totals: Totals): Ranked => ({
    key,
    name,
    value: totals.credits,
    detail: dotted(
      t.callsAndTokens(
        format.number(totals.calls),
        format.number(totals.inputTokens + totals.outputTokens),
      ),
      totals.cachedTokens > 0 && t.cached(format.number(totals.cachedTokens)),
    ),
  });
  const agents = usage.byAgent.map((each) => {
    const nameless = each.agentId === NO_AGENT ? t.noAgent : t.deletedAgent;
    return ranked(each.agentId, each.agentName ?? nameless, each);
  });

  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xl">
      <Ranking title={t.byAgent} items={agents} />
      <Ranking
        title={t.byPurpose}
        items={usage.byPurpose.map((each) => ranked(each.purpose, purposes[each.purpose], each))}
      />
      <Ranking
        title={t.byModel}
        items={usage.byModel.map((each) => ranked(each.model, each.model, each))}
      />
    </SimpleGrid>
  );
}

function Summary({ usage }: { usage: Usage }): ReactNode {
  const t = useTexts();
  const format = useFormats();
  if (usage.calls === 0) {
    return <Empty icon={ChartColumn} title={t.none} description={t.noneHint} />;
  }
  return (
    <Stack gap="lg">
      <Figures
        figures={TOTALS.map((name) => ({ label: t[name], value: format.number(usage[name]) }))}
      />
      <DayChart
        title={t.byDay}
        days={usage.byDay}
        series={[{ name: 'credits', label: t.credits, color: 'brand.6' }]}
      />
      <Divider color="var(--crivo-line)" />
      <Breakdowns usage={usage} />
    </Stack>
  );
}

export function Spending(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const agents = [{ value: '', label: common.allAgents }, ...useAgentChoices()];
  const [days, setDays] = useKeptState('usage.days', 30);
  const [agentId, setAgentId] = useKeptState('usage.agent', '');
  const query = useQuery(UsageSummaryDocument, { variables: { days, agentId: agentId || null } });
  // The old figures stay while the new ones load, so that the page does not jump.
  const data = query.data ?? (query.error ? undefined : query.previousData);

  return (
    <Section title={t.spending}>
      <SimpleGrid cols={{ base: 1, xs: 2, sm: 4 }}>
        <PeriodSelect periods={PERIODS} days={days} onChange={setDays} />
        <Select
          label={common.agent}
          data={agents}
          value={agentId}
          onChange={(id) => setAgentId(id ?? '')}
        />
      </SimpleGrid>
      <Loaded query={{ ...query, data }}>{({ usage }) => <Summary usage={usage} />}</Loaded>
    </Section>
  );
}
