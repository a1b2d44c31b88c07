import { Alert, Box, Button, Checkbox, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  WorkspaceSaveRetentionDocument,
  WorkspaceSettingsDocument,
  type WorkspaceSettingsQuery,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { useFormats } from '../../i18n/formats.js';
import { FormDialog } from '../../ui/dialogs.js';
import { NumberField } from '../../ui/number-field.js';
import { Section } from '../../ui/page.js';
import { useTexts } from './texts.js';

const MAX_DAYS = 36_500;
const SUGGESTED_DAYS = 365;
const DAY_MS = 24 * 60 * 60 * 1000;

interface RetentionProps {
  policy: WorkspaceSettingsQuery['retentionPolicy'];
}

function RetentionDialog({ policy, onClose }: RetentionProps & { onClose: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const formats = useFormats();
  const save = useChange(WorkspaceSaveRetentionDocument, {
    isForm: true,
    done: common.saved,
    refetch: [WorkspaceSettingsDocument],
  });
  const [mode, setMode] = useState(policy ? 'delete' : 'keep');
  const [opened] = useState({ days: policy?.days ?? null });
  const [days, setDays] = useState<number | null>(policy?.days ?? SUGGESTED_DAYS);
  const deletes = mode === 'delete';

  async function submit(): Promise<void> {
    const changes = { days: deletes ? days : null };
    const saved = await save.run(changes, {
      opened,
      changes,
      latest: async (read) =>
        (await read(WorkspaceSettingsDocument, {})).retentionPolicy ?? { days: null },
    });
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={t.retention}
      change={save}
      fields={['days']}
      isDangerous={deletes}
      submitLabel={deletes ? t.saveAndDelete : common.save}
      onSubmit={submit}
      onClose={onClose}
    >
      <Radio.Group
        label={t.retentionAbout}
        labelProps={{ fw: 400 }}
        value={mode}
        onChange={setMode}
      >
        <Stack gap="xs" mt="xs">
          <Radio value="keep" label={t.keepAll} />
          <Radio value="delete" label={t.deleteOld} />
        </Stack>
      </Radio.Group>
      {deletes && (
        <>
          <NumberField
            label={t.days}
            decimals={0}
            required
            min={1}
            max={MAX_DAYS}
            value={days}
            onChange={setDays}
            error={save.errorAt('days')}
          />
          {days !== null && days >= 1 && days <= MAX_DAYS && (
            <Alert color="orange" icon={<TriangleAlert />}>
              {t.warning(formats.date(new Date(Date.now() - days * DAY_MS).toISOString()))}
            </Alert>
          )}
          <Checkbox label={t.understood} required />
        </>
      )}
    </FormDialog>
  );
}

export function Retention({ policy }: RetentionProps): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const [isChanging, dialog] = useDisclosure();
  return (
    <Section title={t.retention} description={t.retentionAbout}>
      <Box>
        <Text fw={500}>{policy ? t.keeps(policy.days) : t.keepsAll}</Text>
        {policy && (
          <Text c="dimmed">
            {policy.lastFinishedAt
              ? t.lastPass(formats.dateTime(policy.lastFinishedAt))
              : t.firstPass}
          </Text>
        )}
      </Box>
      <Button variant="default" w="fit-content" onClick={dialog.open}>
        {t.change}
      </Button>
      {isChanging && <RetentionDialog policy={policy} onClose={dialog.close} />}
    </Section>
  );
}
