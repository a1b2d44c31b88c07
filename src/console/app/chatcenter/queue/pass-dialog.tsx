import { useQuery } from '@apollo/client/react';
import { Radio, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange } from '../../api/use-change.js';
import { MembersToPassToDocument, PassOnDocument } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';
import { useViewer } from '../../session/viewer.js';
import { FormDialog } from '../../ui/dialogs.js';
import { Loaded } from '../../ui/states.js';
import { useToasts } from '../../ui/toasts.js';
import { useAfterReplies } from '../outbox/use-after-replies.js';

const useTexts = defineTexts({
  title: ['Passar para um colega', 'Pass to a colleague'],
  who: ['Quem vai atender', 'Who will take it'],
  hint: [
    'A pessoa recebe um aviso, e a conversa aparece em Minhas como não lida.',
    'They are notified, and the conversation shows in their Mine as unread.',
  ],
  heldBy: [
    (name: string) => `${name} está atendendo esta conversa, e deixará de atender.`,
    (name: string) => `${name} has this conversation, and will no longer have it.`,
  ],
  nobody: [
    'Não há mais ninguém na equipe. Um proprietário convida pessoas em Membros.',
    'There is nobody else on the team. An owner invites people in Members.',
  ],
  submit: ['Passar', 'Pass'],
  done: [
    (name: string) => `Conversa passada para ${name}.`,
    (name: string) => `Passed to ${name}.`,
  ],
});

interface PassDialogProps {
  conversation: { id: string; assignee: { id: string; name: string } | null };
  /** Of the last event that the page has. */
  cursor: string | undefined;
  /** Of the last that the member has seen, where that may be an earlier one. */
  lastSeen?: string;
  onClose: () => void;
}

export default function PassDialog(props: PassDialogProps): ReactNode {
  const { conversation, cursor, onClose } = props;
  const t = useTexts();
  const viewer = useViewer();
  const toasts = useToasts();
  const query = useQuery(MembersToPassToDocument);
  const replies = useAfterReplies();
  const change = useChange(PassOnDocument, { isForm: true });
  const [memberId, setMemberId] = useState<string | null>(null);
  // What happens behind the dialog is unseen, until a refusal has told of it.
  const [cursorAtOpening] = useState(props.lastSeen ?? cursor);

  const { id, assignee } = conversation;
  const colleagues = (query.data?.members.nodes ?? [])
    .filter((member) => member.id !== viewer.id && member.id !== assignee?.id)
    .sort((a, b) => a.name.localeCompare(b.name));
  const chosen = colleagues.find((member) => member.id === memberId);

  async function submit(): Promise<void> {
    const wasTold = change.problems.some(({ code }) => code === 'CONFLICT');
    const lastSeen = wasTold ? cursor : cursorAtOpening;
    if (!chosen || !(await replies.wait([id]))) return;
    if (!(await change.run({ id, memberId: chosen.id, lastSeen }))) return;
    toasts.success(t.done(chosen.name));
    onClose();
  }

  return (
    <FormDialog
      title={t.title}
      change={{ ...change, isBusy: change.isBusy || replies.isWaiting }}
      submitLabel={t.submit}
      isDisabled={!chosen}
      onSubmit={submit}
      onClose={onClose}
    >
      {assignee && assignee.id !== viewer.id && <Text>{t.heldBy(assignee.name)}</Text>}
      <Loaded query={query}>
        {() =>
          colleagues.length === 0 ? (
            <Text c="dimmed">{t.nobody}</Text>
          ) : (
            <Radio.Group label={t.who} description={t.hint} value={memberId} onChange={setMemberId}>
              <Stack gap="sm" my="sm" style={{ overflowWrap: 'anywhere' }}>
                {colleagues.map((member) => (
                  <Radio
                    key={member.id}
                    value={member.id}
                    label={member.name}
                    description={member.email}
                  />
                ))}
              </Stack>
            </Radio.Group>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
