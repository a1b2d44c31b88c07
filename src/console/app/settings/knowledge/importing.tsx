import { Alert, Button, Group, Stack, TextInput } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Basis } from '../../api/overwriting.js';
import { useReport, type Diagnostic } from '../../api/problems.js';
import { useChange, type ChangeState } from '../../api/use-change.js';
import {
  KnowledgeImportDocument,
  KnowledgeListDocument,
  KnowledgePassagesDocument,
  type DocumentImportInput,
  type KnowledgeRowFragment,
} from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { Dialog } from '../../ui/dialogs.js';
import { useToasts } from '../../ui/toasts.js';
import { PricesDialog } from './prices-dialog.js';
import { useTexts } from './texts.js';

export interface ImportDialogProps {
  /** The one to replace. */
  document?: KnowledgeRowFragment;
  /** The titles that a new document would replace. */
  takenTitles?: string[];
  onClose: () => void;
}

interface Importing {
  change: ChangeState;
  /** What could not be read. While there are any, the dialog stays to show them. */
  warnings: Diagnostic[];
  /** The saved document, if it has prices to settle. */
  doubtfulId: string | undefined;
  save: (input: Omit<DocumentImportInput, 'id'>, basis?: Basis) => Promise<void>;
}

export function useImporting({ document, onClose }: ImportDialogProps): Importing {
  const t = useTexts();
  const toasts = useToasts();
  const change = useChange(KnowledgeImportDocument, {
    isForm: true,
    refetch: [KnowledgeListDocument, KnowledgePassagesDocument],
  });
  const [warnings, setWarnings] = useState<Diagnostic[]>([]);
  const [doubtfulId, setDoubtfulId] = useState<string>();

  async function save(input: Omit<DocumentImportInput, 'id'>, basis?: Basis): Promise<void> {
    const saved = await change.run({ input: { ...input, id: document?.id } }, basis);
    if (!saved) return;
    if (saved.document?.doubtfulPrices.length) setDoubtfulId(saved.document.id);
    if (input.base64 && saved.warnings?.length) return setWarnings(saved.warnings);
    toasts.success(t.saved);
    onClose();
  }

  return { change, warnings, doubtfulId, save };
}

interface TitleFieldProps {
  value: string;
  onChange: (title: string) => void;
  error: string | undefined;
  isTaken: boolean;
}

export function TitleField({ isTaken, onChange, ...props }: TitleFieldProps): ReactNode {
  const t = useTexts();
  return (
    <>
      <TextInput
        label={t.title}
        required
        maxLength={200}
        data-autofocus
        onChange={(event) => onChange(event.target.value)}
        {...props}
      />
      {isTaken && (
        <Alert color="orange" icon={<TriangleAlert />}>
          {t.titleTaken}
        </Alert>
      )}
    </>
  );
}

export function WarningsDialog({
  warnings,
  doubtfulId,
  onClose,
}: {
  warnings: Diagnostic[];
  doubtfulId: string | undefined;
  onClose: () => void;
}): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const report = useReport();
  const [isSettling, setSettling] = useState(false);
  if (doubtfulId && isSettling) return <PricesDialog documentId={doubtfulId} onClose={onClose} />;
  return (
    <Dialog title={t.savedInPart} onClose={onClose}>
      <Stack>
        {warnings.map(report).map((message) => (
          <Alert key={message} color="orange" icon={<TriangleAlert />}>
            {message}
          </Alert>
        ))}
        <Group justify="flex-end">
          {doubtfulId ? (
            <Button onClick={() => setSettling(true)}>{t.settle}</Button>
          ) : (
            <Button onClick={onClose}>{common.gotIt}</Button>
          )}
        </Group>
      </Stack>
    </Dialog>
  );
}
