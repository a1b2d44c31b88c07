import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { ModelTestDialog } from './model-test-dialog.js';
import { useTexts } from './texts.js';
import type { ModelTestRequest } from './use-model-test.js';

interface Props extends ModelTestRequest {
  about?: string;
  disabled?: boolean;
}

export function ModelTestButton({ disabled, ...test }: Props): ReactNode {
  const t = useTexts();
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button variant="default" disabled={disabled} onClick={dialog.open}>
        {t.test}
      </Button>
      {isOpen && <ModelTestDialog {...test} onClose={dialog.close} />}
    </>
  );
}
