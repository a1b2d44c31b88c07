import type { DocumentNode, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../api/use-change.js';
import { FormDialog } from '../ui/dialogs.js';

interface ConfirmDialogProps<Data, Variables> {
  title: string;
  /** What will happen. */
  children: string;
  submitLabel: string;
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  refetch?: DocumentNode[];
  done?: string;
  onClose: () => void;
}

/** Asks before a change that cannot be undone, and makes it. */
export function ConfirmDialog<Data extends object, Variables extends OperationVariables>(
  props: ConfirmDialogProps<Data, Variables>,
): ReactNode {
  const { mutation, variables, refetch, done, children, ...dialog } = props;
  const change = useChange(mutation, { isForm: true, refetch, done });

  async function submit(): Promise<void> {
    if (await change.run(variables)) dialog.onClose();
  }

  return (
    <FormDialog isDangerous change={change} onSubmit={submit} {...dialog}>
      <Text>{children}</Text>
    </FormDialog>
  );
}
