import { Alert, Badge, Menu, Stack, Text } from '@mantine/core';
import { CalendarCheck, Pause, Pencil, Play, RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useReport } from '../api/problems.js';
import { useChange } from '../api/use-change.js';
import {
  ReminderRuleDeleteDocument,
  ReminderRuleScanDocument,
  ReminderRuleUpdateDocument,
  ReminderSetupDocument,
  type ReminderSetupQuery,
  type ShownRuleFragment,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { useFormats } from '../i18n/formats.js';
import { useCan } from '../session/viewer.js';
import { ConfirmDialog } from '../ui/confirm-dialog.js';
import { dotted, RowIcon } from '../ui/row-parts.js';
import { Row, RowMenu } from '../ui/rows.js';
import { RuleDialog } from './rule-dialog.js';
import { useNeeds, useTexts } from './texts.js';

interface Props {
  rule: ShownRuleFragment;
  /** Its integration's. */
  name: string;
  channels: ReminderSetupQuery['outreachChannels'];
}

function Controls({ rule, name, channels }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const update = useChange(ReminderRuleUpdateDocument);
  const scan = useChange(ReminderRuleScanDocument, { done: t.scanning });
  const [opened, open] = useState<'edit' | 'delete' | null>(null);
  const { id, isPaused } = rule;
  return (
    <>
      <RowMenu about={name}>
        <Menu.Item leftSection={<Pencil />} onClick={() => open('edit')}>
          {common.edit}
        </Menu.Item>
        <Menu.Item
          leftSection={<RefreshCw />}
          disabled={isPaused}
          onClick={() => void scan.run({ id })}
        >
          {t.scan}
        </Menu.Item>
        <Menu.Item
          leftSection={isPaused ? <Play /> : <Pause />}
          onClick={() => void update.run({ id, input: { isPaused: !isPaused } })}
        >
          {isPaused ? t.resume : t.pause}
        </Menu.Item>
        <Menu.Item leftSection={<Trash2 />} color="red" onClick={() => open('delete')}>
          {common.delete}
        </Menu.Item>
      </RowMenu>
      {opened === 'edit' && (
        <RuleDialog rule={rule} channels={channels} onClose={() => open(null)} />
      )}
      {opened === 'delete' && (
        <ConfirmDialog
          title={t.deleteRule}
          submitLabel={common.delete}
          mutation={ReminderRuleDeleteDocument}
          variables={{ id }}
          refetch={[ReminderSetupDocument]}
          onClose={() => open(null)}
        >
          {t.deleteQuestion(name)}
        </ConfirmDialog>
      )}
    </>
  );
}

export function RuleRow(props: Props): ReactNode {
  const t = useTexts();
  const needs = useNeeds();
  const formats = useFormats();
  const report = useReport();
  const canManage = useCan('INTEGRATIONS_MANAGE');
  const { rule, name, channels } = props;
  const { isPaused, scannedAt, error, errorReport, missingTriggers, template } = rule;
  return (
    <Row
      lead={<RowIcon icon={CalendarCheck} />}
      title={name}
      badges={<Badge color={isPaused ? 'gray' : 'green'}>{isPaused ? t.paused : t.active}</Badge>}
      description={dotted(
        t.before(formats.number(rule.minutesBefore / 60)),
        channels.find(({ id }) => id === rule.channelId)?.name,
        scannedAt && t.readAt(formats.dateTime(scannedAt)),
      )}
      aside={canManage && <Controls {...props} />}
    >
      <Stack gap="xs">
        <Text lineClamp={3} style={{ overflowWrap: 'anywhere' }}>
          {rule.text ?? template?.text ?? template?.name}
        </Text>
        {error && !isPaused && (
          <Alert color="red">{t.unread(report(errorReport ?? { message: error }))}</Alert>
        )}
        {missingTriggers.length > 0 && (
          <Alert color="yellow">
            {t.lacks(missingTriggers.map((need) => needs[need]).join(', '))}
          </Alert>
        )}
      </Stack>
    </Row>
  );
}
