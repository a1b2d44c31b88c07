import { Alert, Button, Stack, Text } from '@mantine/core';
import { CircleAlert, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeInFile, useExplain, type Problem } from '../../api/problems.js';
import { isAt, useChange } from '../../api/use-change.js';
import { CatalogImportDocument, CatalogProductsDocument } from '../../generated/graphql.js';
import { FormDialog } from '../../ui/dialogs.js';
import { download } from '../../ui/download.js';
import { FileField, useFileChoice } from '../../ui/file-field.js';
import { useToasts } from '../../ui/toasts.js';
import { useTexts } from './texts.js';

/** A request holds 20 MB, and JSON makes a sheet longer. */
const MAX_MEGABYTES = 15;

function SheetProblem({ problem }: { problem: Problem }): ReactNode {
  const t = useTexts();
  const explain = useExplain();
  const { line } = placeInFile(problem);
  return (
    <Text>
      {line && <b>{t.line(line)} </b>}
      {explain(problem)}
    </Text>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const choice = useFileChoice(MAX_MEGABYTES);
  const change = useChange(CatalogImportDocument, {
    isForm: true,
    refetch: [CatalogProductsDocument],
  });
  const problems = change.problems.filter((problem) => isAt(problem, 'csv'));

  function saveExample(): void {
    // Excel needs the byte-order mark to read UTF-8.
    download(t.exampleName, new Blob(['\uFEFF', t.exampleSheet], { type: 'text/csv' }));
  }

  async function submit(): Promise<void> {
    const csv = await choice.read();
    const counts = csv !== null && (await change.run({ csv }));
    if (!counts) return;
    toasts.success(t.imported(counts.created ?? 0, counts.updated ?? 0, counts.unchanged ?? 0));
    onClose();
  }

  return (
    <FormDialog
      title={t.importSheet}
      size="lg"
      change={change}
      fields={['csv']}
      submitLabel={t.import}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>{t.importHint}</Text>
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<Download />}
        onClick={saveExample}
      >
        {t.example}
      </Button>
      <FileField
        choice={choice}
        accept=".csv,.tsv,.txt"
        description={t.fileHint}
        onChoose={change.reset}
      />
      {problems.length > 0 && (
        <Alert color="red" icon={<CircleAlert />} title={t.nothingImported}>
          <Stack gap={4}>
            {problems.map((problem, index) => (
              <SheetProblem key={index} problem={problem} />
            ))}
          </Stack>
        </Alert>
      )}
    </FormDialog>
  );
}
