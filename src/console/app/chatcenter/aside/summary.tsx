import { Button, Text } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { SummarizeDocument, type SummarizedFragment } from '../../generated/graphql.js';
import { useFormats } from '../../i18n/formats.js';
import { useCan } from '../../session/viewer.js';
import { MessageText } from '../../timeline/message-text.js';
import { useTexts } from './texts.js';

type Coverage = NonNullable<SummarizedFragment['summaryCoverage']>;

function CoverageLine({ messageCount, totalCount, from, to }: Coverage): ReactNode {
  const t = useTexts();
  const { dateTime, number } = useFormats();
  return (
    <Text size="xs" c="dimmed">
      {messageCount < totalCount
        ? t.coversLatest(number(messageCount), number(totalCount), dateTime(from), dateTime(to))
        : t.coversAll(dateTime(to))}
    </Text>
  );
}

export function Summary({ id, summary, summaryCoverage }: SummarizedFragment): ReactNode {
  const t = useTexts();
  const summarize = useChange(SummarizeDocument);
  const mayWrite = useCan('CONVERSATIONS_WRITE');
  return (
    <>
      {summary && (
        <Text component="div" fz={13} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          <MessageText text={summary} author="AGENT" />
        </Text>
      )}
      {summaryCoverage && <CoverageLine {...summaryCoverage} />}
      {mayWrite && (
        <Button
          variant="default"
          size="xs"
          mr="auto"
          leftSection={<Sparkles />}
          loading={summarize.isBusy}
          onClick={() => void summarize.run({ id })}
        >
          {summary ? t.summarizeAgain : t.summarize}
        </Button>
      )}
    </>
  );
}
