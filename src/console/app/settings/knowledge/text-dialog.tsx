import { useQuery } from '@apollo/client/react';
import { Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Basis } from '../../api/overwriting.js';
import { KnowledgeTextDocument } from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Failure } from '../../ui/states.js';
import { TitleField, useImporting, type ImportDialogProps } from './importing.js';
import { useTexts } from './texts.js';

export function TextDialog(props: ImportDialogProps): ReactNode {
  const { document, takenTitles = [], onClose } = props;
  const t = useTexts();
  const { change, save } = useImporting(props);
  // Never from the cache: saving an outdated text would undo a later import.
  const stored = useQuery(KnowledgeTextDocument, {
    variables: { id: document?.id ?? '' },
    skip: !document,
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  const [title, setTitle] = useState(document?.title ?? '');
  const [typed, setTyped] = useState<string>();
  const text = typed ?? stored.data?.document?.text ?? '';
  const isTaken = takenTitles.includes(title.trim());
  const isFromFile = ['PDF', 'HTML', 'DOCX'].includes(document?.format ?? '');
  // The text that was read from a page marks its headings as Markdown does, and a PDF's does not.
  const format = document?.format === 'TEXT' || document?.format === 'PDF' ? 'TEXT' : 'MARKDOWN';

  const basis: Basis | undefined = document && {
    opened: { ...stored.data?.document },
    changes: { text },
    latest: async (read) => (await read(KnowledgeTextDocument, { id: document.id })).document,
  };

  return (
    <FormDialog
      title={document ? t.edit : t.write}
      size="xl"
      change={change}
      fields={['title', 'text']}
      submitLabel={isTaken ? t.replace : undefined}
      onSubmit={() => save({ title, format, text }, basis)}
      onClose={onClose}
    >
      <TitleField
        value={title}
        onChange={setTitle}
        error={change.errorAt('title')}
        isTaken={isTaken}
      />
      {stored.error && <Failure error={stored.error} retry={() => stored.refetch()} />}
      <Textarea
        label={t.text}
        description={isFromFile ? t.readFromFile : t.textHint}
        required
        rows={16}
        resize="vertical"
        disabled={document && !stored.data}
        value={text}
        onChange={(event) => setTyped(event.target.value)}
        error={change.errorAt('text')}
      />
    </FormDialog>
  );
}
