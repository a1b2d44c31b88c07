import { Button, Group, List, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useReport } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import {
  AgentListDocument,
  ImportAgentDocument,
  type ImportAgentMutation,
} from '../../generated/graphql.js';
import { Dialog, FormDialog } from '../../ui/dialogs.js';
import { FileField, useFileChoice } from '../../ui/file-field.js';
import { useTexts } from './texts.js';

/** A request holds 20 MB, and JSON within JSON is longer. */
const MAX_MEGABYTES = 15;

type Imported = ImportAgentMutation['agentImport'];

interface ImportDialogProps {
  /** The agent whose draft the file becomes. Without one, it makes a new agent. */
  into?: { id: string; name: string };
  onClose: () => void;
}

/** In UTF-8, or in the UTF-16 that PowerShell's `>` writes. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function Warnings({ agent, warnings }: Imported): ReactNode {
  const t = useTexts();
  const report = useReport();
  return (
    <Stack>
      <Text>{t.stillNeeds}</Text>
      <List size="sm" spacing="xs" style={{ overflowWrap: 'anywhere' }}>
        {warnings?.map(({ trigger, report: warning }, index) => (
          <List.Item key={index}>{[trigger, report(warning)].filter(Boolean).join(': ')}</List.Item>
        ))}
      </List>
      <Group justify="flex-end">
        <Button component={Link} to={`/agents/${agent?.id}`}>
          {t.open}
        </Button>
      </Group>
    </Stack>
  );
}

export function ImportDialog({ into, onClose }: ImportDialogProps): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const upload = useChange(ImportAgentDocument, {
    isForm: true,
    done: t.imported,
    refetch: [AgentListDocument],
  });
  const choice = useFileChoice(MAX_MEGABYTES, textOf);
  const [warned, setWarned] = useState<Imported | null>(null);
  const replaceDraft = upload.problems.some(({ reason }) => reason === 'AGENT_FILE_REPLACES_DRAFT');

  async function submit(): Promise<void> {
    const document = await choice.read();
    if (document === null) return;
    const imported = await upload.run({ document, agentId: into?.id, replaceDraft });
    if (imported?.warnings?.length) setWarned(imported);
    else if (imported) await navigate(`/agents/${imported.agent?.id}`);
  }

  if (warned) {
    return (
      <Dialog title={t.imported} size="lg" onClose={onClose}>
        <Warnings {...warned} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={into ? t.importInto : t.importAgent}
      size="lg"
      change={upload}
      isFile
      submitLabel={replaceDraft ? t.replaceDraft : t.import}
      isDangerous={replaceDraft}
      onSubmit={submit}
      onClose={onClose}
    >
      <FileField
        choice={choice}
        accept=".json"
        description={into ? t.intoHint(into.name) : t.newHint}
        onChoose={upload.reset}
      />
    </FormDialog>
  );
}
