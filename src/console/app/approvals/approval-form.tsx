import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { Fragment, useState, type MouseEvent, type ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import {
  ApproveDocument,
  DeclineDocument,
  type ShownApprovalFragment,
  type ShownRunFragment,
} from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { asObject } from '../schema-form/schema.js';
import { useCan } from '../session/viewer.js';
import classes from './approvals.module.css';
import { useApprovalStatusNames, useRecordNames, useTexts } from './texts.js';

const MAX_NOTE = 1_000;
const IN_REAIS = ['order.total', 'order.subtotal', 'order.freight'];

function Answers({ id }: ShownApprovalFragment): ReactNode {
  const t = useTexts();
  const [note, setNote] = useState('');
  const approve = useChange(ApproveDocument);
  const decline = useChange(DeclineDocument);
  const isBusy = approve.isBusy || decline.isBusy;
  // The second half of a double click would land on the next request.
  const answerBy =
    ({ run }: typeof approve | typeof decline) =>
    ({ detail: clicks }: MouseEvent): void =>
      void (clicks < 2 && run({ id, note }));

  return (
    <Group gap="xs">
      <TextInput
        size="xs"
        flex="1 1 200px"
        aria-label={t.note}
        placeholder={t.noteHint}
        maxLength={MAX_NOTE}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <Group gap="xs">
        <Button size="xs" disabled={isBusy} onClick={answerBy(approve)}>
          {t.approve}
        </Button>
        <Button size="xs" variant="default" disabled={isBusy} onClick={answerBy(decline)}>
          {t.decline}
        </Button>
      </Group>
    </Group>
  );
}

function Values({ values }: { values: [name: string, value: unknown][] }): ReactNode {
  return (
    <dl className={classes.values}>
      {values.map(([name, value], index) => (
        <Fragment key={index}>
          <dt>{name}</dt>
          <dd>{typeof value === 'string' ? value : JSON.stringify(value, null, 2)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Appointment(known: NonNullable<ShownApprovalFragment['appointment']>): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const facts: [string, string | null][] = [
    [t.when, [known.date && formats.day(known.date), known.time].filter(Boolean).join(', ')],
    [t.patient, known.patient],
    [t.professional, known.professional],
    [t.what, known.title],
  ];
  return (
    <>
      <Text size="xs" fw={600}>
        {t.appointment}
      </Text>
      <Values values={facts.filter(([, value]) => value)} />
    </>
  );
}

/** All that the write will send, in full, and the two answers. */
export function ApprovalForm({ run }: { run: ShownRunFragment }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const recordNames: Record<string, string> = useRecordNames();
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  const { approval } = run;
  if (approval?.status !== 'PENDING') return null;
  const asked = Object.entries(asObject(run.arguments));
  const fromRecord = Object.entries(asObject(approval.recordValues)).map(
    ([name, value]): [string, unknown] => [
      recordNames[name] ?? name,
      IN_REAIS.includes(name) && typeof value === 'number'
        ? formats.reais(Math.round(value * 100))
        : value,
    ],
  );

  return (
    <Stack gap={6}>
      <Text size="xs">{approval.triggerDescription}</Text>
      {asked.length === 0 ? <Text size="sm">{t.noArguments}</Text> : <Values values={asked} />}
      {/* Apart, so that no argument can pass for a value from the record. */}
      {fromRecord.length > 0 && (
        <>
          <Text size="xs" fw={600}>
            {t.fromRecord}
          </Text>
          <Values values={fromRecord} />
        </>
      )}
      {approval.appointment && <Appointment {...approval.appointment} />}
      {mayWrite && <Answers {...approval} />}
      <Text size="xs">{t.expires(formats.dateTime(approval.expiresAt))}</Text>
    </Stack>
  );
}

/** What became of a request that no longer waits. */
export function ApprovalAnswer({ run: { approval } }: { run: ShownRunFragment }): ReactNode {
  const t = useTexts();
  const names = useApprovalStatusNames();
  if (!approval || approval.status === 'PENDING') return null;
  const { status, decidedBy, note } = approval;
  return (
    <Text span size="xs" style={{ overflowWrap: 'anywhere' }}>
      <strong>{names[status]}</strong> {decidedBy && t.by(decidedBy.name)}
      {note && `: “${note}”`}
    </Text>
  );
}
