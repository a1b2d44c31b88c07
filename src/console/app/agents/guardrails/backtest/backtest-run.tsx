import { useQuery } from '@apollo/client/react';
import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { History, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../../api/use-change.js';
import { usePolling } from '../../../api/use-polling.js';
import { Figures } from '../../../charts/figures.js';
import {
  BacktestCancelDocument,
  BacktestProgressDocument,
  type BacktestStateFragment,
} from '../../../generated/graphql.js';
import { useCommonTexts } from '../../../i18n/common-texts.js';
import { useFormats } from '../../../i18n/formats.js';
import { useCheckLabel } from '../../../i18n/guardrail-texts.js';
import { dotted } from '../../../ui/row-parts.js';
import { Row, Rows } from '../../../ui/rows.js';
import { Empty, Loaded } from '../../../ui/states.js';
import { ChangedDrafts } from './changed-drafts.js';
import { useTexts } from './texts.js';

type Summary = BacktestStateFragment['summary'];

function CheckRow({ counts }: { counts: Summary['byCheck'][number] }): ReactNode {
  const t = useTexts();
  const right = counts.rightKept + counts.rightLost;
  const wrong = counts.wrongCleared + counts.wrongKept;
  const facts = dotted(
    t.failures(counts.before, counts.after),
    right > 0 && t.rightKept(counts.rightKept, right),
    wrong > 0 && t.wrongCleared(counts.wrongCleared, wrong),
    right + wrong === 0 && t.unmarked,
  );
  return <Row title={useCheckLabel()(counts)} description={facts} />;
}

function Results({ backtest }: { backtest: BacktestStateFragment }): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const { id, status, done, total, summary } = backtest;
  if (total === 0) return <Empty icon={History} title={t.noDrafts} description={t.noDraftsHint} />;
  const checked = done - summary.errors;
  const isOver = status !== 'RUNNING';
  if (isOver && checked === 0) {
    const cause = summary.errors > 0 ? t.judgeFailed : `${t[status]}.`;
    return (
      <Alert color="orange" icon={<TriangleAlert />} title={t.nothingChecked}>
        {cause} {t.nothingCheckedHint}
      </Alert>
    );
  }
  const figures = [
    { label: t.newlyWithheld, value: format.number(summary.newlyWithheld) },
    { label: t.newlySent, value: format.number(summary.newlySent) },
    {
      label: t.agreement,
      value: summary.agreement === null ? '–' : format.percent(summary.agreement),
    },
  ];

  return (
    <>
      <Stack gap={6}>
        <Group justify="space-between">
          <Text fw={500} role="status">
            {t[status]}
          </Text>
          <Text c="dimmed">{t.progress(done, total)}</Text>
        </Group>
        <Progress
          aria-label={t.progressBar}
          color="brand.6"
          value={Math.floor((100 * done) / total)}
        />
      </Stack>
      <Figures figures={figures} />
      {summary.errors > 0 && <Text c="var(--mantine-color-error)">{t.errors(summary.errors)}</Text>}
      <Rows label={t.byKind}>
        {summary.byCheck.map((counts) => (
          <CheckRow key={counts.checkId} counts={counts} />
        ))}
      </Rows>
      {isOver && summary.changed === 0 && (
        <Text c="dimmed">{checked < total ? t.noChangesIn(checked, total) : t.noChanges}</Text>
      )}
      {isOver && summary.changed > 0 && (
        <ChangedDrafts id={id} count={summary.changed} checks={summary.byCheck} />
      )}
    </>
  );
}

interface BacktestRunProps {
  id: string;
  onBack: () => void;
  onClose: () => void;
}

export function BacktestRun({ id, onBack, onClose }: BacktestRunProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const cancel = useChange(BacktestCancelDocument);
  const query = useQuery(BacktestProgressDocument, { variables: { id } });
  const isRunning = query.data?.backtest?.status === 'RUNNING';
  usePolling(query, isRunning);

  return (
    <Stack gap="lg">
      <Loaded query={query}>{({ backtest }) => backtest && <Results backtest={backtest} />}</Loaded>
      <Group justify="flex-end" gap="xs">
        {isRunning ? (
          <Button variant="default" loading={cancel.isBusy} onClick={() => void cancel.run({ id })}>
            {t.stop}
          </Button>
        ) : (
          <>
            <Button variant="default" onClick={onBack}>
              {t.back}
            </Button>
            <Button onClick={onClose}>{common.gotIt}</Button>
          </>
        )}
      </Group>
    </Stack>
  );
}
