import { Select } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useList } from '../../api/use-list.js';
import { AuditTrailDocument, type AuditSubject } from '../../generated/graphql.js';
import { Page } from '../../ui/page.js';
import { Rows } from '../../ui/rows.js';
import { Empty, Loaded, LoadMore } from '../../ui/states.js';
import { useKeptState } from '../../ui/use-kept-state.js';
import { useAgentName } from '../agent-field.js';
import { EntryRow } from './entry-row.js';
import { useSubjectNames, useTexts } from './texts.js';

export default function AuditPage(): ReactNode {
  const t = useTexts();
  const agentName = useAgentName();
  const choices = Object.entries({ all: t.allSubjects, ...useSubjectNames() }).map(
    ([value, label]) => ({ value, label }),
  );
  const [subject, setSubject] = useKeptState<AuditSubject | null>('audit.subject', null);
  const list = useList(AuditTrailDocument, { subject });
  const filter = (
    <Select
      aria-label={t.subject}
      data={choices}
      maxDropdownHeight={440}
      value={subject ?? 'all'}
      onChange={(value) => setSubject(value === 'all' ? null : (value as AuditSubject))}
    />
  );

  return (
    <Page title={t.audit} description={t.about} actions={filter}>
      <Loaded query={list}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty icon={History} title={t.none} description={t.noneHint} />
          ) : (
            <Rows label={t.audit}>
              {entries.map((entry) => (
                <EntryRow key={entry.id} entry={entry} agentName={agentName(entry.agentId)} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      <LoadMore list={list} />
    </Page>
  );
}
