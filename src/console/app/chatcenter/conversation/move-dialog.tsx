import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../../ui/dialogs.js';
import { MissedNews } from './missed-news.js';
import { useTexts } from './texts.js';
import type { Moving, Question } from './use-move.js';

const WORDS = {
  TEAM: { title: 'takeFrom', submit: 'take', hint: 'takeFromHint' },
  RESOLVED: { title: 'askResolve', submit: 'resolveAnyway', hint: 'colleagueHasIt' },
  AGENT: { title: 'askGiveBack', submit: 'giveBackAnyway', hint: 'colleagueHasIt' },
  WAITING_TEAM: { title: 'askToQueue', submit: 'toQueueAnyway', hint: 'colleagueHasIt' },
} as const;

export function MoveDialog({
  question,
  colleague,
  change,
  confirm,
  cancel,
}: Moving & { question: Question }): ReactNode {
  const t = useTexts();
  const { title, submit, hint } = WORDS[question.status];
  return (
    <FormDialog
      title={t[title]}
      change={change}
      submitLabel={t[submit]}
      onClose={cancel}
      onSubmit={() => confirm(question)}
    >
      {question.missed && <MissedNews {...question.missed} />}
      {colleague !== undefined && <Text>{t[hint](colleague)}</Text>}
    </FormDialog>
  );
}
