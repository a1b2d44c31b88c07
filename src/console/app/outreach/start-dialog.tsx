import { useQuery } from '@apollo/client/react';
import { SegmentedControl, Select, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { MessageCircle } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { v4 as newKey } from 'uuid';
import { useChange } from '../api/use-change.js';
import {
  OutreachChannelsDocument,
  OutreachSendDocument,
  type OutreachChannelsQuery,
  type OutreachRowFragment,
} from '../generated/graphql.js';
import { useFormats } from '../i18n/formats.js';
import { Dialog, FormDialog } from '../ui/dialogs.js';
import { Empty, Loaded } from '../ui/states.js';
import { useToasts } from '../ui/toasts.js';
import { NO_TEMPLATE, templateFields, toTemplateInput } from './template-draft.js';
import { TemplatePicker } from './template-picker.js';
import { useTexts } from './texts.js';

type Channel = OutreachChannelsQuery['outreachChannels'][number];

interface Props {
  onSent: (outreach: OutreachRowFragment, isForNow: boolean) => void;
  onClose: () => void;
}

function StartForm({
  channels,
  first,
  onSent,
  onClose,
}: Props & { channels: Channel[]; first: Channel }): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const toasts = useToasts();
  const send = useChange(OutreachSendDocument, { isForm: true });
  const [channel, setChannel] = useState(first);
  const [phone, setPhone] = useInputState('');
  const [name, setName] = useInputState('');
  const [kind, setKind] = useState('template');
  const [text, setText] = useInputState('');
  const [draft, setDraft] = useState(NO_TEMPLATE);
  const [when, setWhen] = useInputState('');
  const isTemplate = channel.hasTemplates && kind === 'template';
  // Sent again unchanged, it cannot be doubled. Once corrected, it is another message.
  const input = useMemo(
    () => ({
      channelId: channel.id,
      phone,
      name: name.trim() || null,
      ...(isTemplate ? { template: toTemplateInput(draft) } : { text }),
      sendAt: when ? new Date(when).toISOString() : null,
      idempotencyKey: newKey(),
    }),
    [channel.id, phone, name, isTemplate, draft, text, when],
  );

  function pickChannel(id: string | null): void {
    setChannel(channels.find((each) => each.id === id) ?? first);
    setDraft(NO_TEMPLATE);
  }

  async function submit(): Promise<void> {
    const outreach = (await send.run({ input }))?.outreach;
    if (!outreach) return;
    if (when) toasts.success(t.scheduledFor(formats.dateTime(outreach.dueAt ?? outreach.sendAt)));
    onSent(outreach, !when);
    onClose();
  }

  return (
    <FormDialog
      title={t.start}
      size="lg"
      change={send}
      fields={[
        'input.phone',
        'input.name',
        'input.text',
        'input.sendAt',
        ...templateFields(draft, 'template'),
      ]}
      submitLabel={when ? t.schedule : t.send}
      onSubmit={submit}
      onClose={onClose}
    >
      {channels.length > 1 && (
        <Select
          label={t.from}
          allowDeselect={false}
          data={channels.map((each) => ({ value: each.id, label: each.name }))}
          value={channel.id}
          onChange={pickChannel}
        />
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextInput
          label={t.to}
          type="tel"
          placeholder="(11) 95555-0123"
          required
          autoFocus
          data-autofocus
          autoComplete="off"
          value={phone}
          onChange={setPhone}
          error={send.errorAt('input.phone')}
        />
        <TextInput
          label={t.name}
          autoComplete="off"
          value={name}
          onChange={setName}
          error={send.errorAt('input.name')}
        />
      </SimpleGrid>
      {channel.hasTemplates && (
        <SegmentedControl
          aria-label={t.kind}
          data={[
            { value: 'template', label: t.approvedTemplate },
            { value: 'text', label: t.freeText },
          ]}
          value={kind}
          onChange={setKind}
        />
      )}
      {isTemplate ? (
        <TemplatePicker
          channelId={channel.id}
          draft={draft}
          onChange={setDraft}
          errorAt={(path) => send.errorAt(`template.${path}`)}
        />
      ) : (
        <Textarea
          label={t.text}
          description={channel.hasTemplates && t.freeTextHint}
          required
          autosize
          minRows={3}
          value={text}
          onChange={setText}
          error={send.errorAt('input.text')}
        />
      )}
      <TextInput
        label={t.when}
        description={t.whenHint}
        type="datetime-local"
        max="9999-12-31T23:59"
        value={when}
        onChange={setWhen}
        error={send.errorAt('input.sendAt')}
      />
      <Text size="xs" c="dimmed">
        {t.agentAnswers}
      </Text>
    </FormDialog>
  );
}

export function StartDialog(props: Props): ReactNode {
  const t = useTexts();
  const query = useQuery(OutreachChannelsDocument);
  const channels = query.data?.outreachChannels ?? [];
  const [first] = channels;
  if (first) return <StartForm channels={channels} first={first} {...props} />;
  if (query.loading) return null;
  return (
    <Dialog title={t.start} onClose={props.onClose}>
      <Loaded query={query}>
        {() => <Empty icon={MessageCircle} title={t.noChannel} description={t.noChannelHint} />}
      </Loaded>
    </Dialog>
  );
}
