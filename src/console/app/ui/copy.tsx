import { ActionIcon, Box, Code, CopyButton, TextInput, Tooltip } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';

interface CopyProps {
  label: string;
  value: string;
}

function CopyIcon({ label, value }: CopyProps): ReactNode {
  const common = useCommonTexts();
  // Browsers give a page no clipboard over plain HTTP. The text can still be selected.
  if (!isSecureContext) return null;
  return (
    <CopyButton value={value}>
      {({ copied, copy }) => (
        <Tooltip label={copied ? common.copied : common.copy}>
          <ActionIcon variant="default" onClick={copy} aria-label={`${common.copy}: ${label}`}>
            {copied ? <Check /> : <Copy />}
          </ActionIcon>
        </Tooltip>
      )}
    </CopyButton>
  );
}

export function CopyField({
  description,
  ...props
}: CopyProps & { description?: string }): ReactNode {
  return (
    <TextInput
      {...props}
      description={description}
      readOnly
      onFocus={(event) => event.target.select()}
      rightSection={<CopyIcon {...props} />}
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 13 } }}
    />
  );
}

export function CodeBlock({
  label,
  value,
  isWrapped,
}: CopyProps & { isWrapped?: boolean }): ReactNode {
  return (
    <Box pos="relative" miw={0}>
      <Code
        block
        role="group"
        aria-label={label}
        tabIndex={0}
        mah="22rem"
        mih={44}
        pr={48}
        style={{ whiteSpace: isWrapped ? 'pre-wrap' : 'pre' }}
      >
        {value}
      </Code>
      <Box pos="absolute" top={8} right={8}>
        <CopyIcon label={label} value={value} />
      </Box>
    </Box>
  );
}
