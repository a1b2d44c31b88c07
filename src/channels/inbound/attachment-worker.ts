import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { MessageUpdated } from '../../conversations/events/event-types.js';
import { MAX_MESSAGE_CHARACTERS, Message } from '../../conversations/messages/message.js';
import type { Database } from '../../platform/database/database.js';
import { fromNow } from '../../platform/time/durations.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { ModelError } from '../../platform/model/model-error.js';
import { MAX_QUEUE_MS } from '../../platform/model/retries.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { ChannelError, describeForTeam } from '../channel-error.js';
import type { ChannelLines } from '../lines.js';
import { CALL_TIMEOUT_MS, DOWNLOAD_TIMEOUT_MS } from '../providers/calls.js';
import { Attachment, ATTACHMENT_PATH } from '../../files/attachment.js';
import {
  transcribe,
  TRANSCRIPTION_TIMEOUT_MS,
  type TranscriberDependencies,
} from '../../files/transcriber.js';

const PAUSES_MS = [300, 1_000, 15_000, 60_000, 300_000, 1_800_000];
/** A turn waits for this many. Later tries only fetch the file, for the team. */
const TRIES_FOR_A_TRANSCRIPT = 3;
const MAX_RATE_PAUSE_MS = MAX_QUEUE_MS / (TRIES_FOR_A_TRANSCRIPT - 1);
const PRESUMED_DEAD_AFTER_MS =
  CALL_TIMEOUT_MS + DOWNLOAD_TIMEOUT_MS + TRANSCRIPTION_TIMEOUT_MS + 5_000;
const BROKE_OFF = 'A leitura do arquivo foi interrompida.';

interface Dependencies extends TranscriberDependencies {
  db: Database;
  jobs: Jobs;
  conversations: ConversationStore;
  lines: ChannelLines;
}

interface Outcome {
  hasFile: boolean;
  transcript?: string;
  error?: string;
  isTransient?: boolean;
  retryAfterMs?: number | null;
}

/** Fetches the files that come through channels, and transcribes the audio among them. */
export class AttachmentWorker implements JobHandler {
  readonly name = 'attachment';
  /** Each may hold a file of 16 MB. */
  readonly concurrency = 8;

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ overdue }: SweepTimes): SqlFragment {
    return [
      `select m.id, c.workspace_id from attachment
       join message m on m.id = message_id join conversation c on c.id = m.conversation_id
       where due_at < ?`,
      overdue,
    ];
  }

  async run({ key: messageId }: Job): Promise<void> {
    const { db, conversations } = this.deps;
    const now = Date.now();
    const [claim] = await db.query<{ tries: number }>(
      `update attachment set tries = tries + 1, due_at = ?
       where message_id = ? and due_at <= ? returning tries`,
      [new Date(now + PRESUMED_DEAD_AFTER_MS), messageId, new Date(now)],
    );
    const message = await db.fork().findOne(Message, messageId);
    if (!claim || !message) return;

    // Only tries that crashed get past these counts, and they must not hold a contact up for ever.
    const maxTries = message.awaitsTranscript ? TRIES_FOR_A_TRANSCRIPT : PAUSES_MS.length + 1;
    const outcome =
      claim.tries > maxTries
        ? { hasFile: false, error: BROKE_OFF, isTransient: true }
        : await this.read(message);
    await conversations.edit(message.conversationId, (editor) =>
      this.endTry(editor, messageId, claim.tries, outcome),
    );
  }

  private async read({
    id: messageId,
    conversationId,
    awaitsTranscript,
  }: Message): Promise<Outcome> {
    const { db, conversations, lines } = this.deps;
    const stored = await db.fork().findOne(Attachment, { messageId }, { populate: ['bytes'] });
    const conversation = await conversations.load(conversationId);
    const opened = await lines.open(conversation?.channelId ?? null);
    if (!stored?.source || !conversation || !opened) {
      return { hasFile: false, error: describeForTeam('FILE_UNAVAILABLE') };
    }

    let { bytes } = stored;
    try {
      if (!bytes) {
        bytes = await opened.provider.download(opened.line, stored.source);
        await db.fork().nativeUpdate(Attachment, { messageId }, { bytes });
      }
      if (!awaitsTranscript) return { hasFile: true };
      const transcript = await transcribe(this.deps, conversation, bytes, stored.mimeType);
      return { hasFile: true, transcript };
    } catch (error) {
      if (error instanceof ModelError) {
        const { message, isTransient, retryAfterMs } = error;
        return { hasFile: true, error: message, isTransient, retryAfterMs };
      }
      if (!(error instanceof ChannelError)) throw error;
      const cause = describeForTeam(error.problem, error.code);
      return { hasFile: false, error: cause, isTransient: error.isTransient };
    }
  }

  private async endTry(
    editor: ConversationEditor,
    messageId: string,
    tries: number,
    outcome: Outcome,
  ): Promise<void> {
    const { em } = editor.tx;
    const attachment = await em.findOneOrFail(Attachment, { messageId });
    if (attachment.tries !== tries) return;

    const mayStillTranscribe = tries < TRIES_FOR_A_TRANSCRIPT;
    const isWorthAnother = outcome.isTransient && (mayStillTranscribe || !outcome.hasFile);
    const pauseMs = isWorthAnother ? PAUSES_MS[tries - 1] : undefined;
    if (pauseMs === undefined) {
      Object.assign(attachment, { source: null, dueAt: null });
    } else {
      const waitMs = Math.max(pauseMs, Math.min(outcome.retryAfterMs ?? 0, MAX_RATE_PAUSE_MS));
      attachment.dueAt = fromNow(waitMs);
      const job = { key: messageId, workspaceId: editor.conversation.workspaceId };
      editor.tx.afterCommit(() => this.deps.jobs.wake(this.name, job, waitMs));
      if (mayStillTranscribe) return;
    }
    report(editor, await em.findOneOrFail(Message, messageId), outcome);
  }
}

function report(editor: ConversationEditor, message: Message, outcome: Outcome): void {
  const { id: messageId, content } = message;
  if (content?.kind !== 'ATTACHMENT') return;
  const { hasFile, transcript, error = null } = outcome;
  const path = hasFile ? `${ATTACHMENT_PATH}/${messageId}` : content.path;
  message.content = { ...content, path, error, isTranscribed: transcript !== undefined };
  if (transcript !== undefined) message.text = cutToCharacters(transcript, MAX_MESSAGE_CHARACTERS);
  if (message.awaitsTranscript) editor.wakeAgent();
  message.awaitsTranscript = false;
  editor.record(MessageUpdated, { messageId });
}
