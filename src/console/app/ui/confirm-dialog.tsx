import type { DocumentNode, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useChange, type Change } from '../api/use-change.js';
import { FormDialog } from './dialogs.js';

type Payload<Data> = Awaited<ReturnType<Change<Data, unknown>['run']>>;

interface ConfirmDialogProps<Data, Variables> {
  title: string;
  /** What will happen. */
  children: string;
  submitLabel: string;
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  refetch?: DocumentNode[];
  done?: string;
  /** Gives the dialog that takes this one's place, as when the change made a secret. */
  next?: (payload: NonNullable<Payload<Data>>) => ReactNode;
  onClose: () => void;
}

/** Asks before a change that cannot be undone, and makes it. */
export function ConfirmDialog<Data extends object, Variables extends OperationVariables>(
  props: ConfirmDialogProps<Data, Variables>,
): ReactNode {
  const { mutation, variables, refetch, done, next, children, ...dialog } = props;
  const change = useChange(mutation, { isForm: true, refetch, done });
  const [made, setMade] = useState<Payload<Data>>(null);

  async function submit(): Promise<void> {
    const payload = await change.run(variables);
    if (next) setMade(payload);
    else if (payload) dialog.onClose();
  }

  if (made && next) return next(made);
  return (
    <FormDialog isDangerous change={change} onSubmit={submit} {...dialog}>
      <Text>{children}</Text>
    </FormDialog>
  );
}
