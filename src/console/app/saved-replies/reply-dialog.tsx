import { Button, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { changedFields } from '../api/changed-fields.js';
import { useChange } from '../api/use-change.js';
import {
  CreateSavedReplyDocument,
  SavedRepliesDocument,
  UpdateSavedReplyDocument,
  type ShownSavedReplyFragment,
} from '../generated/graphql.js';
import { FormDialog } from '../ui/dialogs.js';
import { usePlaceholderNames, useTexts } from './texts.js';

interface ReplyDialogProps {
  /** Left out for a new one. */
  reply?: ShownSavedReplyFragment;
  onClose: () => void;
}

export function ReplyDialog({ reply, onClose }: ReplyDialogProps): ReactNode {
  const t = useTexts();
  const placeholders = usePlaceholderNames();
  const options = { isForm: true, refetch: [SavedRepliesDocument] };
  const create = useChange(CreateSavedReplyDocument, options);
  const update = useChange(UpdateSavedReplyDocument, options);
  const change = reply ? update : create;
  const [opened] = useState(reply);
  const [shortcut, setShortcut] = useState(reply?.shortcut ?? '');
  const [text, setText] = useState(reply?.text ?? '');
  const field = useRef<HTMLTextAreaElement>(null);

  async function save(): Promise<void> {
    const input = { shortcut, text };
    const changes = opened ? changedFields<typeof input>(opened, input) : input;
    const saved = await (opened
      ? update.run(
          { id: opened.id, input: changes },
          {
            opened,
            changes,
            latest: async (read) =>
              (await read(SavedRepliesDocument, {})).savedReplies.nodes.find(
                ({ id }) => id === opened.id,
              ),
          },
        )
      : create.run({ input }));
    if (saved) onClose();
  }

  function insert(name: string): void {
    const box = field.current;
    if (!box) return;
    box.setRangeText(`{{${name}}}`, box.selectionStart, box.selectionEnd, 'end');
    box.focus();
    setText(box.value);
  }

  return (
    <FormDialog
      title={reply ? t.edit : t.add}
      size="lg"
      change={change}
      fields={['shortcut', 'text']}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t.shortcut}
        description={t.shortcutHint}
        leftSection="/"
        autoCapitalize="none"
        value={shortcut}
        error={change.errorAt('shortcut')}
        onChange={({ target }) => setShortcut(target.value)}
      />
      <Stack gap={6}>
        <Textarea
          ref={field}
          label={t.text}
          autosize
          minRows={4}
          maxRows={12}
          value={text}
          error={change.errorAt('text')}
          onChange={({ target }) => setText(target.value)}
        />
        <Group gap={6} role="group" aria-label={t.insert}>
          {Object.entries(placeholders).map(([name, label]) => (
            <Button
              key={name}
              variant="default"
              size="xs"
              leftSection={<Plus />}
              onClick={() => insert(name)}
            >
              {label}
            </Button>
          ))}
        </Group>
        <Text size="xs" c="dimmed">
          {t.placeholdersHint}
        </Text>
      </Stack>
    </FormDialog>
  );
}
