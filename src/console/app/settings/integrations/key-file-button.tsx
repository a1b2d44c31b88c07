import { Button, FileButton } from '@mantine/core';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { asObject, type JsonObject } from '../../schema-form/schema.js';
import { useToasts } from '../../ui/toasts.js';
import { useTexts } from './texts.js';

async function readKeyFile(file: File): Promise<JsonObject | null> {
  try {
    const { client_email, private_key } = asObject(JSON.parse(await file.text()));
    const isKey = typeof client_email === 'string' && typeof private_key === 'string';
    return isKey ? { client_email, private_key } : null;
  } catch {
    return null;
  }
}

/** Google hands out a service account's key as a file, from which it is hard to copy intact. */
export function KeyFileButton({ onRead }: { onRead: (key: JsonObject) => void }): ReactNode {
  const t = useTexts();
  const toasts = useToasts();
  const forgetFile = useRef<() => void>(null);

  async function read(file: File): Promise<void> {
    const key = await readKeyFile(file);
    forgetFile.current?.();
    if (key) onRead(key);
    else toasts.failure(t.notKeyFile);
  }

  return (
    <FileButton accept=".json" resetRef={forgetFile} onChange={(file) => file && void read(file)}>
      {(props) => (
        <Button {...props} variant="default" size="xs" leftSection={<Upload />}>
          {t.keyFile}
        </Button>
      )}
    </FileButton>
  );
}
