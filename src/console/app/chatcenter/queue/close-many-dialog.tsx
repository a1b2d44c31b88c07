import { Anchor, Button, Checkbox, Group, List, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useExplain, type Problem } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import { CloseManyDocument } from '../../generated/graphql.js';
import { useCommonTexts } from '../../i18n/common-texts.js';
import { counted, defineTexts } from '../../i18n/define-texts.js';
import { useViewer } from '../../session/viewer.js';
import { Dialog, FormDialog } from '../../ui/dialogs.js';
import { useToasts } from '../../ui/toasts.js';
import { useContactName } from '../contact-name.js';
import { useAfterReplies } from '../outbox/use-after-replies.js';
import { addressOf } from './selection.js';
import type { PickedRow } from './use-picked.js';

const conversas = (count: number): string => counted(count, 'conversa');
const conversations = (count: number): string => counted(count, 'conversation');

const useTexts = defineTexts({
  unread: [
    (count: number) => `Há mensagens que você não leu em ${conversas(count)}.`,
    (count: number) => `You have unread messages in ${conversations(count)}.`,
  ],
  ofColleagues: [
    (count: number, names: string) => `Incluir ${conversas(count)} em atendimento por ${names}`,
    (count: number, names: string) => `Include ${conversations(count)} held by ${names}`,
  ],
  skipped: [
    (count: number) =>
      counted(count, 'conversa ficou como estava', 'conversas ficaram como estavam'),
    (count: number) =>
      counted(count, 'conversation was left as it was', 'conversations were left as they were'),
  ],
});

const TEXTS_OF = {
  RESOLVED: defineTexts({
    title: [
      (n: number) => `Resolver ${conversas(n)}?`,
      (n: number) => `Resolve ${conversations(n)}?`,
    ],
    hint: [
      'Se um contato escrever de novo, o agente responde.',
      'If a contact writes again, the agent answers.',
    ],
    submit: ['Resolver', 'Resolve'],
    done: [
      (n: number) => `${counted(n, 'conversa resolvida', 'conversas resolvidas')}.`,
      (n: number) => `${conversations(n)} resolved.`,
    ],
  }),
  AGENT: defineTexts({
    title: [
      (n: number) => `Devolver ${conversas(n)} ao agente?`,
      (n: number) => `Return ${conversations(n)} to the agent?`,
    ],
    hint: [
      'O agente volta a atender, e responde ao que ficou sem resposta.',
      'The agent takes over again, and answers what was left unanswered.',
    ],
    submit: ['Devolver', 'Return'],
    done: [
      (n: number) => `${counted(n, 'conversa devolvida', 'conversas devolvidas')}.`,
      (n: number) => `${conversations(n)} returned.`,
    ],
  }),
};

interface CloseManyProps {
  status: keyof typeof TEXTS_OF;
  rows: PickedRow[];
  onDone: () => void;
  onClose: () => void;
}

interface Outcome {
  summary: string;
  skipped: { id: string; problem: Problem }[];
}

function Skipped({
  summary,
  skipped,
  rows,
  onClose,
}: Outcome & Pick<CloseManyProps, 'rows' | 'onClose'>): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const explain = useExplain();
  const nameOf = useContactName();
  const { search } = useLocation();
  return (
    <Dialog title={t.skipped(skipped.length)} onClose={onClose} closeOnClickOutside={false}>
      <Stack>
        {summary && <Text>{summary}</Text>}
        <List spacing="xs" listStyleType="none" p={0}>
          {skipped.map(({ id, problem }) => (
            <List.Item key={id}>
              <Anchor
                component={Link}
                to={addressOf(search, { id, searchMatch: null })}
                fw={600}
                onClick={onClose}
              >
                {nameOf(rows.find((row) => row.id === id)?.contact ?? null)}
              </Anchor>
              <Text size="sm" c="dimmed">
                {explain(problem)}
              </Text>
            </List.Item>
          ))}
        </List>
        <Group justify="flex-end">
          <Button onClick={onClose}>{common.gotIt}</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}

export default function CloseManyDialog({
  status,
  rows,
  onDone,
  onClose,
}: CloseManyProps): ReactNode {
  const t = useTexts();
  const words = TEXTS_OF[status]();
  const viewer = useViewer();
  const toasts = useToasts();
  const replies = useAfterReplies();
  const change = useChange(CloseManyDocument, { isForm: true });
  const [withColleagues, setWithColleagues] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  const ofColleagues = rows.filter(({ assignee }) => assignee && assignee.id !== viewer.id);
  const names = [...new Set(ofColleagues.map(({ assignee }) => assignee?.name))].join(', ');
  const chosen = rows.filter((row) => withColleagues || !ofColleagues.includes(row));
  const unread = chosen.filter(({ myUnreadCount }) => myUnreadCount).length;

  async function submit(): Promise<void> {
    if (!(await replies.wait(chosen.map(({ id }) => id)))) return;
    const seen = chosen.map(({ id, lastSeen }) => ({ id, lastSeen }));
    const payload = await change.run({ conversations: seen, status });
    if (!payload) return;
    onDone();
    const summary = payload.conversations?.length ? words.done(payload.conversations.length) : '';
    if (payload.skipped?.length) return setOutcome({ summary, skipped: payload.skipped });
    toasts.success(summary);
    onClose();
  }

  if (outcome) return <Skipped {...outcome} rows={rows} onClose={onClose} />;
  return (
    <FormDialog
      title={words.title(chosen.length || rows.length)}
      change={{ ...change, isBusy: change.isBusy || replies.isWaiting }}
      submitLabel={words.submit}
      isDisabled={chosen.length === 0}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text>
        {words.hint} {unread > 0 && <strong>{t.unread(unread)}</strong>}
      </Text>
      {ofColleagues.length > 0 && (
        <Checkbox
          label={t.ofColleagues(ofColleagues.length, names)}
          checked={withColleagues}
          onChange={(event) => setWithColleagues(event.target.checked)}
        />
      )}
    </FormDialog>
  );
}
