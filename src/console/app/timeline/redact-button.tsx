import { ActionIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { RedactMessageDocument } from '../generated/graphql.js';
import { ConfirmDialog } from '../ui/confirm-dialog.js';
import { useTexts } from './texts.js';
import classes from './timeline.module.css';

export function RedactButton({ id }: { id: string }): ReactNode {
  const t = useTexts();
  const [isAsking, question] = useDisclosure();
  return (
    <>
      <ActionIcon
        className={classes.redact}
        variant="subtle"
        color="gray"
        size={24}
        aria-label={t.redact}
        title={t.redact}
        onClick={question.open}
      >
        <Eraser />
      </ActionIcon>
      {isAsking && (
        <ConfirmDialog
          title={t.redact}
          submitLabel={t.redact}
          mutation={RedactMessageDocument}
          variables={{ id }}
          onClose={question.close}
        >
          {t.redactWarning}
        </ConfirmDialog>
      )}
    </>
  );
}
