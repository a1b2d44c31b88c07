import { useQuery } from '@apollo/client/react';
import { Input, Paper, Select, Text, Textarea } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { changedFields } from '../api/changed-fields.js';
import { useChange } from '../api/use-change.js';
import {
  OutreachTemplatesDocument,
  ReminderRuleCreateDocument,
  ReminderRuleUpdateDocument,
  ReminderSetupDocument,
  type ReminderRuleUpdateInput,
  type ReminderSetupQuery,
  type ShownRuleFragment,
} from '../generated/graphql.js';
import { useCommonTexts } from '../i18n/common-texts.js';
import { templateFields, toTemplateInput, type TemplateDraft } from '../outreach/template-draft.js';
import { TemplatePicker } from '../outreach/template-picker.js';
import { FormDialog } from '../ui/dialogs.js';
import { NumberField } from '../ui/number-field.js';
import { useTexts } from './texts.js';
import { draftOf, FIRST_TEXT, withExamples } from './wording.js';

interface Props {
  /** None for a new one. */
  rule?: ShownRuleFragment;
  /** What a new one may be for. */
  sources?: { id: string; name: string }[];
  channels: ReminderSetupQuery['outreachChannels'];
  onClose: () => void;
}

function optionsOf(items: { id: string; name: string }[]): { value: string; label: string }[] {
  return items.map(({ id, name }) => ({ value: id, label: name }));
}

export function RuleDialog({ rule, sources = [], channels, onClose }: Props): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const create = useChange(ReminderRuleCreateDocument, {
    isForm: true,
    refetch: [ReminderSetupDocument],
  });
  const update = useChange(ReminderRuleUpdateDocument, { isForm: true, done: common.saved });
  const change = rule ? update : create;
  const [opened] = useState(rule);
  const [integrationId, setIntegrationId] = useState(sources[0]?.id ?? '');
  const [channelId, setChannelId] = useState(rule?.channelId ?? channels[0]?.id ?? '');
  const [hours, setHours] = useState<number | null>(rule ? rule.minutesBefore / 60 : 24);
  const [text, setText] = useInputState(rule?.text ?? FIRST_TEXT);
  const [edited, setEdited] = useState<TemplateDraft | null>(null);
  const hasTemplates = channels.find(({ id }) => id === channelId)?.hasTemplates ?? false;
  const approved = useQuery(OutreachTemplatesDocument, {
    variables: { channelId },
    skip: !hasTemplates || !rule?.template,
  });
  const draft = edited ?? draftOf(rule?.template, approved.data?.approvedTemplates ?? []);

  function saveChanges(
    before: ShownRuleFragment,
    input: ReminderRuleUpdateInput,
  ): Promise<unknown> {
    const { template, ...fields } = input;
    const changes = {
      ...changedFields<typeof fields>(before, fields),
      ...(template && { template }),
    };
    return update.run(
      { id: before.id, input: changes },
      {
        opened: before,
        changes,
        latest: async (read) =>
          (await read(ReminderSetupDocument, {})).reminderRules.nodes.find(
            ({ id }) => id === before.id,
          ),
      },
    );
  }

  async function submit(): Promise<void> {
    // A template that is left out stays as it is.
    const wording = hasTemplates ? { template: edited && toTemplateInput(edited) } : { text };
    const input = { channelId, minutesBefore: Math.round(Number(hours) * 60), ...wording };
    const saved = await (opened
      ? saveChanges(opened, input)
      : create.run({ input: { ...input, integrationId } }));
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={rule ? t.editRule : t.newRule}
      size="lg"
      change={change}
      fields={['input.text', 'input.minutesBefore', ...templateFields(draft, 'template')]}
      submitLabel={rule ? common.save : common.create}
      onSubmit={submit}
      onClose={onClose}
    >
      {!rule && (
        <Select
          label={t.source}
          description={t.sourceHint}
          allowDeselect={false}
          data={optionsOf(sources)}
          value={integrationId}
          onChange={(id) => setIntegrationId(id ?? integrationId)}
        />
      )}
      <Select
        label={t.channel}
        description={t.channelHint}
        allowDeselect={false}
        data={optionsOf(channels)}
        value={channelId}
        onChange={(id) => {
          setChannelId(id ?? channelId);
          setEdited(null);
        }}
      />
      <NumberField
        label={t.hours}
        description={t.hoursHint}
        required
        min={0.5}
        max={168}
        decimals={2}
        error={change.errorAt('input.minutesBefore')}
        value={hours}
        onChange={setHours}
      />
      {hasTemplates ? (
        <>
          <TemplatePicker
            channelId={channelId}
            draft={draft}
            onChange={setEdited}
            errorAt={(path) => change.errorAt(`template.${path}`)}
            asRead={withExamples}
          />
          <Text size="xs" c="dimmed">
            {t.templateHint}
          </Text>
        </>
      ) : (
        <>
          <Textarea
            label={t.text}
            description={t.placeholders}
            required
            autosize
            minRows={3}
            value={text}
            onChange={setText}
            error={change.errorAt('input.text')}
          />
          <Input.Wrapper label={t.preview} labelElement="div">
            <Paper
              role="note"
              aria-label={t.preview}
              withBorder
              p="sm"
              bg="var(--mantine-color-default-hover)"
            >
              <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                {withExamples(text)}
              </Text>
            </Paper>
          </Input.Wrapper>
        </>
      )}
    </FormDialog>
  );
}
