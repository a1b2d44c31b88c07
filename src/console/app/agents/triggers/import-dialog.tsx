import { Alert, FileInput, Stack, Text } from '@mantine/core';
import { CircleAlert, FileJson } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useExplain, type Problem } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import { TriggerImportDocument, TriggerListDocument } from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { useCurrentAgent } from '../current-agent.js';
import { useTexts } from './texts.js';

/** The API puts this before the problem of a trigger that has a name. */
const NAMING = /^Trigger "((?:[^"\\]|\\.)*)", /;

/** The field is given by its keys in the file, since that is where it has to be mended. */
function FileProblem({ problem }: { problem: Problem }): ReactNode {
  const t = useTexts();
  const explain = useExplain();
  const [, , index, ...keys] = problem.field ?? [];
  const name = NAMING.exec(problem.message)?.[1];
  const place = [name || t.triggerNumber(Number(index) + 1), keys.join('.')];
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {index !== undefined && <Text fw={500}>{place.filter(Boolean).join(' › ')}</Text>}
      <Text>{explain({ ...problem, message: problem.message.replace(NAMING, '') })}</Text>
    </div>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const agentId = useCurrentAgent().id;
  const upload = useChange(TriggerImportDocument, {
    isForm: true,
    done: t.imported,
    refetch: [TriggerListDocument],
  });
  const [file, setFile] = useState<File | null>(null);
  const [fileError, setFileError] = useState<string>();
  const forgetFile = useRef<() => void>(null);
  const inFile = upload.problems.filter(({ field }) => field?.[0] === 'document');

  async function submit(): Promise<void> {
    if (!file) return setFileError(t.noFile);
    const document = await file.text().catch(() => null);
    // Otherwise the browser would ignore the same file, once mended, being chosen again.
    forgetFile.current?.();
    if (document === null) return setFileError(t.unreadable);
    if (await upload.run({ agentId, document })) onClose();
  }

  function choose(chosen: File | null): void {
    setFile(chosen);
    setFileError(undefined);
    upload.reset();
  }

  return (
    <FormDialog
      title={t.importTitle}
      size="lg"
      change={upload}
      fields={inFile.map(({ field }) => field?.join('.') ?? '')}
      submitLabel={t.import}
      onSubmit={submit}
      onClose={onClose}
    >
      <FileInput
        label={t.file}
        placeholder={t.chooseFile}
        description={t.importHint}
        leftSection={<FileJson />}
        accept=".json"
        resetRef={forgetFile}
        value={file}
        onChange={choose}
        error={fileError}
      />
      {inFile.length > 0 && (
        <Alert color="red" icon={<CircleAlert />} title={t.nothingImported}>
          <Stack gap="xs">
            {inFile.map((problem, index) => (
              <FileProblem key={index} problem={problem} />
            ))}
          </Stack>
        </Alert>
      )}
    </FormDialog>
  );
}
