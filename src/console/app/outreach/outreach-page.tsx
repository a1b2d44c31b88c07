import { SegmentedControl } from '@mantine/core';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../api/use-list.js';
import { OutreachListDocument, type OutreachStatus } from '../generated/graphql.js';
import { Page } from '../ui/page.js';
import { Rows } from '../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../ui/states.js';
import { useKeptState } from '../ui/use-kept-state.js';
import { OutreachRow } from './outreach-row.js';
import { StartButton } from './start-button.js';
import { useTexts } from './texts.js';

const VIEWS = {
  scheduled: ['SCHEDULED'],
  sent: ['QUEUED', 'SENT', 'DELIVERED', 'READ'],
  unsent: ['FAILED', 'UNCONFIRMED', 'CANCELLED', 'OPTED_OUT', 'EXPIRED'],
} satisfies Record<string, OutreachStatus[]>;
type View = keyof typeof VIEWS;

export default function OutreachPage(): ReactNode {
  const t = useTexts();
  const [view, setView] = useKeptState<View>('outreach.view', 'scheduled');
  const list = useList(OutreachListDocument, { filter: { statuses: VIEWS[view] } });

  function showScheduled(): void {
    if (view !== 'scheduled') setView('scheduled');
    // The list shows its own failure.
    else list.refetch().catch(() => {});
  }

  return (
    <Page
      title={t.outreach}
      description={t.about}
      actions={<StartButton onScheduled={showScheduled} />}
    >
      <SegmentedControl
        aria-label={t.show}
        mr="auto"
        data={(Object.keys(VIEWS) as View[]).map((value) => ({ value, label: t[value] }))}
        value={view}
        onChange={(value) => setView(value)}
      />
      <Loaded query={list}>
        {(outreaches) =>
          outreaches.length === 0 ? (
            <Empty icon={Send} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.messages}>
              {outreaches.map((outreach) => (
                <OutreachRow key={outreach.id} outreach={outreach} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </Page>
  );
}
