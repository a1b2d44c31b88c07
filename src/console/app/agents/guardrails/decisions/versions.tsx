import { Accordion, Badge, Button, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DecisionHistoryQuery } from '../../../generated/graphql.js';
import { useFormats } from '../../../i18n/formats.js';
import { useTexts } from './texts.js';

export type Version = DecisionHistoryQuery['decisionVersions'][number];

interface VersionsProps {
  /** Newest first. */
  versions: Version[];
  onReuse?: (question: string) => void;
}

export function Versions({ versions, onReuse }: VersionsProps): ReactNode {
  const t = useTexts();
  const format = useFormats();
  return (
    <Stack gap="xs" mt="lg">
      <Title order={3}>{t.versions}</Title>
      <Accordion variant="contained">
        {versions.map(({ version, question, isDefault, author, createdAt }, index) => (
          <Accordion.Item key={version} value={String(version)}>
            <Accordion.Control>
              <Group component="span" gap="2px 8px">
                <Text span size="sm" fw={500}>
                  {t.version(version)}
                </Text>
                {index === 0 && <Badge component="span">{t.inForce}</Badge>}
                {isDefault && (
                  <Badge component="span" color="gray">
                    {t.standard}
                  </Badge>
                )}
                {author && createdAt && (
                  <Text span size="xs" c="dimmed">
                    {author.name} · {format.dateTime(createdAt)}
                  </Text>
                )}
              </Group>
            </Accordion.Control>
            <Accordion.Panel>
              <Text style={{ whiteSpace: 'pre-wrap' }}>{question}</Text>
              {onReuse && (
                <Button variant="default" size="xs" mt="xs" onClick={() => onReuse(question)}>
                  {t.reuse}
                </Button>
              )}
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Stack>
  );
}
