import { Badge, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { Pencil, Play, Trash2, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useReport } from '../../api/problems.js';
import type { ShownActionFragment, ShownTriggerFragment } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { ServiceIcon } from '../../settings/integrations/service-icon.js';
import { FormDialog } from '../../ui/dialogs.js';
import { RowButton } from '../../ui/row-parts.js';
import { Row, RowMenu } from '../../ui/rows.js';
import { keyOf, useActionNames } from './actions.js';
import { TriggerDialog } from './editor/trigger-dialog.js';
import { ToolNotice, useToolNews } from './mcp/tool-notice.js';
import { useTexts } from './texts.js';
import { TrialDialog } from './trial-dialog.js';
import { useTriggerSave } from './use-trigger-save.js';

interface Props {
  trigger: ShownTriggerFragment;
}

function Warnings({ trigger }: Props): ReactNode {
  const t = useTexts();
  const report = useReport();
  return (
    <Stack
      role="group"
      aria-label={t.warnings}
      gap={4}
      mt={-6}
      pl={{ sm: 48 }}
      c="light-dark(var(--mantine-color-orange-9), var(--mantine-color-orange-3))"
    >
      {trigger.warnings.map(report).map((message) => (
        <Group key={message} gap={6} wrap="nowrap" align="flex-start">
          <TriangleAlert />
          <Text size="xs" miw={0}>
            {message}
          </Text>
        </Group>
      ))}
    </Stack>
  );
}

function DeleteDialog({ trigger, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useTexts();
  const change = useTriggerSave(trigger.id);
  return (
    <FormDialog
      title={t.deleteTitle}
      submitLabel={useCommonTexts().delete}
      isDangerous
      change={change}
      onSubmit={async () => (await change.save(null)) && onClose()}
      onClose={onClose}
    >
      <Text>{t.deleteQuestion(trigger.name)}</Text>
    </FormDialog>
  );
}

export function TriggerRow({
  trigger,
  actions,
}: Props & { actions: ShownActionFragment[] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const nameOf = useActionNames();
  const [dialog, setDialog] = useState<'edit' | 'try' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const action = actions.find((each) => keyOf(each) === keyOf(trigger.action));

  const toolNews = useToolNews(trigger);

  const badges = (
    <>
      {action && (
        <Badge color="gray">
          {action.type === 'MCP' ? nameOf(action).group : nameOf(action).full}
        </Badge>
      )}
      {!trigger.interpretResponse && trigger.effect !== 'DRAFT' && (
        <Badge color="blue">{t.background}</Badge>
      )}
      {trigger.approval && <Badge color="orange">{t.needsApproval}</Badge>}
      {trigger.copilotOnly && <Badge color="blue">{t.copilotOnly}</Badge>}
      {trigger.shareResults && <Badge color="blue">{t.sharesResults}</Badge>}
    </>
  );
  const controls = (
    <>
      <Button
        variant="default"
        size="xs"
        flex="none"
        visibleFrom="sm"
        onClick={() => setDialog('try')}
      >
        {t.try}
      </Button>
      <RowMenu about={trigger.name}>
        <Menu.Item leftSection={<Pencil />} onClick={() => setDialog('edit')}>
          {common.edit}
        </Menu.Item>
        <Menu.Item leftSection={<Play />} onClick={() => setDialog('try')}>
          {t.try}
        </Menu.Item>
        <Menu.Item leftSection={<Trash2 />} color="red" onClick={() => setDialog('delete')}>
          {common.delete}
        </Menu.Item>
      </RowMenu>
      {dialog === 'edit' && <TriggerDialog stored={trigger} actions={actions} onClose={close} />}
      {dialog === 'try' && <TrialDialog trigger={trigger} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog trigger={trigger} onClose={close} />}
    </>
  );

  return (
    <Row
      lead={<ServiceIcon type={trigger.action.type} />}
      title={<RowButton onClick={() => setDialog('edit')}>{trigger.name}</RowButton>}
      badges={badges}
      description={trigger.description}
      aside={controls}
    >
      {(trigger.warnings.length > 0 || toolNews) && (
        <Stack gap="sm">
          {trigger.warnings.length > 0 && <Warnings trigger={trigger} />}
          {toolNews && <ToolNotice trigger={trigger} news={toolNews} />}
        </Stack>
      )}
    </Row>
  );
}
