import { useApolloClient } from '@apollo/client/react';
import { Button, Menu } from '@mantine/core';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { problemOf, useExplain } from '../api/problems.js';
import { ReportCsvDocument, type ReportDimension } from '../generated/graphql.js';
import { download } from '../ui/download.js';
import { useToasts } from '../ui/toasts.js';
import { DIMENSION_NAMES, useSelection } from './selection.js';
import { useDimensionNames, useTexts } from './texts.js';

export function CsvMenu(): ReactNode {
  const t = useTexts();
  const names = useDimensionNames();
  const client = useApolloClient();
  const toasts = useToasts();
  const explain = useExplain();
  const { filter } = useSelection();
  const [isBusy, setBusy] = useState(false);

  async function save(by: ReportDimension | null): Promise<void> {
    setBusy(true);
    try {
      const request = { query: ReportCsvDocument, variables: { filter, by } };
      const { data } = await client.query({ ...request, fetchPolicy: 'no-cache' });
      if (!data) return;
      const { from, to, csv } = data.report;
      const name = [t.file, by && names[by].toLowerCase(), from, to].filter(Boolean).join('_');
      download(`${name}.csv`, new Blob([csv], { type: 'text/csv;charset=utf-8' }));
    } catch (error) {
      toasts.failure(explain(problemOf(error)));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<Download />} loading={isBusy}>
          {t.download}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {[null, ...DIMENSION_NAMES].map((by) => (
          <Menu.Item key={by} onClick={() => void save(by)}>
            {by ? t.by(names[by]) : t.byDay}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
