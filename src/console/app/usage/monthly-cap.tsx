import { useQuery } from '@apollo/client/react';
import { Alert, Button, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import {
  UsageMonthDocument,
  UsageSaveCapDocument,
  type UsageMonthQuery,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { useFormats } from '../i18n/formats.js';
import { useCan } from '../session/viewer.js';
import { FormDialog } from '../ui/dialogs.js';
import { NumberField } from '../ui/number-field.js';
import { Section } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { NEARLY_SPENT, shareOfCap } from './cap.js';
import { useTexts } from './texts.js';

type Month = UsageMonthQuery['workspace'];

function CapDialog({ month, onClose }: { month: Month; onClose: () => void }): ReactNode {
  const t = useTexts();
  const save = useChange(UsageSaveCapDocument, { isForm: true, done: useCommonTexts().saved });
  const [opened] = useState(month);
  const [cap, setCap] = useState(month.monthlyCreditCap);

  async function submit(): Promise<void> {
    const saved = await save.run(
      { cap },
      {
        opened,
        changes: { monthlyCreditCap: cap },
        latest: async (read) => (await read(UsageMonthDocument, {})).workspace,
      },
    );
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.cap}
      change={save}
      fields={['monthlyCreditCap']}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.capAbout}</Text>
      <NumberField
        label={t.capField}
        description={t.capHint}
        data-autofocus
        decimals={2}
        value={cap}
        onChange={setCap}
        error={save.errorAt('monthlyCreditCap')}
      />
      {cap !== null && cap <= month.creditsThisMonth && (
        <Alert color="orange" icon={<TriangleAlert />}>
          {t.capTooLow}
        </Alert>
      )}
    </FormDialog>
  );
}

function CapMeter({ share }: { share: number }): ReactNode {
  const t = useTexts();
  const isReached = share === 1;
  const color = share < NEARLY_SPENT ? 'brand.6' : 'orange.5';
  return (
    <>
      <Progress
        aria-label={t.capUsed}
        value={Math.round(100 * share)}
        color={isReached ? 'red.6' : color}
      />
      {isReached && (
        <Alert color="red" icon={<CircleAlert />}>
          {t.capReached}
        </Alert>
      )}
    </>
  );
}

function Spent({ month }: { month: Month }): ReactNode {
  const t = useTexts();
  const format = useFormats();
  const { creditsThisMonth: spent, monthlyCreditCap: cap } = month;
  return (
    <Stack gap="xs">
      <Text c="dimmed">
        <Text span fz={24} fw={600} c="var(--mantine-color-text)">
          {format.number(spent)}
        </Text>{' '}
        {cap === null ? t.withoutCap : t.ofCap(format.number(cap))}
      </Text>
      {cap !== null && <CapMeter share={shareOfCap(month)} />}
    </Stack>
  );
}

export function MonthlyCap(): ReactNode {
  const t = useTexts();
  const query = useQuery(UsageMonthDocument);
  const [isEditing, dialog] = useDisclosure();
  const month = query.data?.workspace;
  const edit = useCan('WORKSPACE_MANAGE') && month && (
    <Button variant="default" size="xs" onClick={dialog.open}>
      {month.monthlyCreditCap === null ? t.setCap : t.editCap}
    </Button>
  );

  return (
    <Section title={t.month} actions={edit}>
      <Loaded query={query}>{({ workspace }) => <Spent month={workspace} />}</Loaded>
      {isEditing && month && <CapDialog month={month} onClose={dialog.close} />}
    </Section>
  );
}
