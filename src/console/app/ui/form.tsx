import { Alert, Stack, Text } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useExplain } from '../api/problems.js';
import { isAt, type ChangeState } from '../api/use-change.js';
import { usePlaceOf } from './problem-place.js';

interface FormProps {
  onSubmit: () => unknown;
  children: ReactNode;
}

export function Form({ onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's events up to the form that opened it.
        event.stopPropagation();
        onSubmit();
      }}
    >
      <Stack gap="md">{children}</Stack>
    </form>
  );
}

interface ProblemsProps {
  of: ChangeState;
  /** The fields that show their own problem, with `errorAt`. */
  except?: string[];
  /** The problems are in a JSON file, and not in a form's fields. */
  isFile?: boolean;
}

export function Problems({ of, except = [], isFile = false }: ProblemsProps): ReactNode {
  const explain = useExplain();
  const placeOf = usePlaceOf(isFile);
  const unshown = of.problems.filter((problem) => !except.some((field) => isAt(problem, field)));
  if (unshown.length === 0) return null;
  return (
    <Alert color="red" icon={<CircleAlert />}>
      {unshown.map((problem, index) => (
        <Text key={index}>{[placeOf(problem), explain(problem)].filter(Boolean).join(': ')}</Text>
      ))}
    </Alert>
  );
}
