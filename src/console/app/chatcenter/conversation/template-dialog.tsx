import { Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMemo, type ReactNode } from 'react';
import { v4 as newKey } from 'uuid';
import { useChange } from '../../api/use-change.js';
import { SendTemplateDocument } from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { linesOf } from '../../ui/lines.js';
import { useTexts } from './texts.js';

export function TemplateDialog({
  conversationId,
  onClose,
}: {
  conversationId: string;
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const send = useChange(SendTemplateDocument, { isForm: true });
  const [name, setName] = useInputState('');
  const [language, setLanguage] = useInputState('pt_BR');
  const [values, setValues] = useInputState('');
  const [text, setText] = useInputState('');
  // Sent again unchanged, it cannot be doubled. Once corrected, it is another message.
  const input = useMemo(
    () => ({
      name: name.trim(),
      language,
      parameters: linesOf(values).map((value) => ({ value })),
      text: text.trim() || null,
      idempotencyKey: newKey(),
    }),
    [name, language, values, text],
  );

  async function submit(): Promise<void> {
    if (await send.run({ conversationId, input })) onClose();
  }

  return (
    <FormDialog
      title={t.sendTemplate}
      change={send}
      fields={['input.name', 'language']}
      submitLabel={t.sendTemplate}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label={t.templateName}
        required
        data-autofocus
        value={name}
        onChange={setName}
        error={send.errorAt('input.name')}
      />
      <TextInput
        label={t.templateLanguage}
        required
        value={language}
        onChange={setLanguage}
        error={send.errorAt('language')}
      />
      <Textarea
        label={t.templateValues}
        description={t.templateValuesHint}
        autosize
        minRows={2}
        value={values}
        onChange={setValues}
      />
      <Textarea
        label={t.templateText}
        description={t.templateTextHint}
        autosize
        minRows={2}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
