import { Badge, Button, Code } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditRowFragment } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { useGuardrailNames } from '../../i18n/guardrail-texts.js';
import { dotted } from '../../ui/row-parts.js';
import { Row } from '../../ui/rows.js';
import { Changes, changesToShow } from './changes.js';
import { useSubjectNames, useTexts } from './texts.js';

const COLORS = { CREATED: 'green', UPDATED: 'blue', DELETED: 'red', EXPORTED: 'orange' };
const INVITATION = /^Invitation for (.+)$/;

export function ActionBadge({ action }: Pick<AuditRowFragment, 'action'>): ReactNode {
  const t = useTexts();
  return <Badge color={COLORS[action]}>{t[action]}</Badge>;
}

type Titled = Pick<AuditRowFragment, 'subject' | 'subjectId' | 'subjectName'> &
  Partial<Pick<AuditRowFragment, 'contactName'>>;

export function useTitle({ subject, subjectId, subjectName, contactName }: Titled): string {
  const t = useTexts();
  const kind = useSubjectNames()[subject];
  const checks = new Map(Object.entries({ ...useGuardrailNames(), PRE_DECISION: t.preDecision }));
  const invited = subject === 'MEMBER' && INVITATION.exec(subjectName ?? '')?.[1];
  if (invited) return `${t.invitation}: ${invited}`;
  if (subject === 'CONTACT' && subjectName !== null) return t.contactList;
  const name = contactName ?? checks.get(subjectId) ?? subjectName;
  return name ? `${kind}: ${name}` : kind;
}

export function EntryRow({
  entry,
  agentName,
}: {
  entry: AuditRowFragment;
  agentName?: string;
}): ReactNode {
  const t = useTexts();
  const formats = useFormats();
  const title = useTitle(entry);
  const [isOpen, { toggle }] = useDisclosure();
  const { action, subject, actorId, actorName, createdAt } = entry;
  const changes = changesToShow(entry);
  // Of people's data the trail keeps only the id, which is what proves an erasure.
  const hasOnlyId = changes.length === 0 && entry.subjectName === null;
  const opener = (
    <Button
      variant="subtle"
      color="gray"
      size="compact-sm"
      fz="xs"
      aria-expanded={isOpen}
      rightSection={isOpen ? <ChevronUp /> : <ChevronDown />}
      onClick={toggle}
    >
      {hasOnlyId ? t.showId : t.fieldCount(changes.length)}
    </Button>
  );

  return (
    <Row
      title={title}
      badges={<ActionBadge action={action} />}
      description={dotted(
        formats.dateTime(createdAt),
        actorId ? actorName : t.operator,
        subject !== 'AGENT' && agentName && t.inAgent(agentName),
      )}
      aside={(changes.length > 0 || hasOnlyId) && opener}
    >
      {isOpen && (hasOnlyId ? <Code>{entry.subjectId}</Code> : <Changes entry={entry} />)}
    </Row>
  );
}
