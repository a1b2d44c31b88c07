import { Badge, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ChevronDown, ChevronUp, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import {
  AgentVersionsDocument,
  RollBackDocument,
  type ShownVersionFragment,
} from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { dotted } from '../../ui/row-parts.js';
import { Row } from '../../ui/rows.js';
import { useToasts } from '../../ui/toasts.js';
import { Differences } from '../draft/differences.js';
import { useEditing } from '../draft/use-draft.js';
import { useTexts } from './texts.js';

export function VersionRow({
  version,
  publishedId,
}: {
  version: ShownVersionFragment;
  publishedId: string | undefined;
}): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const {
    agent: { id: agentId },
    adopt,
  } = useEditing();
  const [isOpen, { toggle }] = useDisclosure();
  const { id, createdAt, publishedBy, copyOf, note, differences } = version;
  const number = version.number ?? 0;
  const isPublished = id === publishedId;
  const toasts = useToasts();
  const rollBack = useChange(RollBackDocument, { refetch: [AgentVersionsDocument] });

  async function goBack(): Promise<void> {
    const agent = (await rollBack.run({ agentId, versionId: id }))?.agent;
    if (!agent) return;
    adopt(agent);
    toasts.success(agent.version.id === publishedId ? t.nothingChanged : t.rolledBack(number));
  }

  const badges = (
    <>
      {isPublished && <Badge color="green">{t.published}</Badge>}
      {copyOf !== null && <Badge color="gray">{t.copyOf(copyOf)}</Badge>}
    </>
  );
  const controls = (
    <Group gap="xs" justify="flex-end" maw={{ base: '11rem', sm: '100%' }}>
      {differences.length > 0 && (
        <Button
          variant="subtle"
          color="gray"
          size="xs"
          aria-expanded={isOpen}
          rightSection={isOpen ? <ChevronUp /> : <ChevronDown />}
          onClick={toggle}
        >
          {t.showChanges}
        </Button>
      )}
      {!isPublished && (
        <Button
          variant="default"
          size="xs"
          leftSection={<Undo2 />}
          loading={rollBack.isBusy}
          onClick={() => void goBack()}
        >
          {t.rollBack}
        </Button>
      )}
    </Group>
  );

  return (
    <Row
      title={t.version(number)}
      badges={badges}
      description={dotted(formats.dateTime(createdAt), publishedBy ?? t.byCrivo)}
      aside={controls}
    >
      {(note !== null || isOpen) && (
        <>
          {note !== null && (
            <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note}</Text>
          )}
          {isOpen && <Differences of={differences} />}
        </>
      )}
    </Row>
  );
}
