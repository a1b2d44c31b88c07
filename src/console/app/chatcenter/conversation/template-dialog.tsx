import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { v4 as newKey } from 'uuid';
import { mayHaveRun } from '../../api/problems.js';
import { useChange } from '../../api/use-change.js';
import { SendTemplateDocument } from '../../generated/graphql.js';
import { NO_TEMPLATE, templateFields, toTemplateInput } from '../../outreach/template-draft.js';
import { TemplatePicker } from '../../outreach/template-picker.js';
import { messagesOf, type TimelineEvent } from '../../timeline/entries.js';
import { FormDialog } from '../../ui/dialogs.js';
import { useToasts } from '../../ui/toasts.js';
import { MissedNews } from './missed-news.js';
import { useTexts } from './texts.js';
import { findMissed, isStaleView, type Missed, type View } from './view.js';

interface Props {
  conversationId: string;
  channelId: string;
  view: View;
  onClose: () => void;
}

export default function TemplateDialog({
  conversationId,
  channelId,
  view,
  onClose,
}: Props): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const send = useChange(SendTemplateDocument, { isForm: true });
  const [draft, setDraft] = useState(NO_TEMPLATE);
  // One key for every try, corrected or not: a refusal leaves it free, and a lost answer cannot double it.
  const [idempotencyKey] = useState(() => newKey());
  const [seenAtFirst] = useState(view.lastSeen);
  const [missed, setMissed] = useState<Missed>();
  const [mayBeStored, setMayBeStored] = useState(false);

  const holdsIt = (events: TimelineEvent[] = []): boolean =>
    messagesOf(events).some((message) => message.idempotencyKey === idempotencyKey);
  const isStored = holdsIt(view.timeline.events);
  const finish = useEffectEvent(() => {
    if (mayBeStored) toasts.success(t.templateWasSent);
    onClose();
  });
  useEffect(() => {
    if (isStored) finish();
  }, [isStored]);

  async function submit(): Promise<void> {
    // Or the member would believe that their correction had gone.
    if (mayBeStored && holdsIt(await view.timeline.catchUp())) return;
    setMayBeStored(false);
    const input = { ...toTemplateInput(draft), idempotencyKey };
    const lastSeen = missed?.lastSeen ?? seenAtFirst;
    view.showLatest();
    const {
      problems: [problem],
    } = await send.attempt({ conversationId, input, lastSeen });
    if (!problem) return onClose();
    if (!isStaleView(problem)) return setMayBeStored(mayHaveRun(problem));
    setMissed(await findMissed(view, problem, lastSeen));
    send.reset();
  }

  return (
    <FormDialog
      title={t.sendTemplate}
      change={send}
      fields={templateFields(draft, 'input')}
      submitLabel={missed ? t.sendAnyway : t.sendTemplate}
      onSubmit={submit}
      onClose={onClose}
    >
      <TemplatePicker
        channelId={channelId}
        draft={draft}
        onChange={setDraft}
        errorAt={(path) => send.errorAt(`input.${path}`)}
      />
      {missed && <MissedNews {...missed} />}
    </FormDialog>
  );
}
