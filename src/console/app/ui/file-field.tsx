import { FileInput } from '@mantine/core';
import { Paperclip } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { defineTexts } from '../i18n/define-texts.js';

const useTexts = defineTexts({
  file: ['Arquivo', 'File'],
  choose: ['Escolher um arquivo…', 'Choose a file…'],
  missing: ['Escolha um arquivo.', 'Choose a file.'],
  tooLarge: [
    (megabytes: number) => `O arquivo pode ter até ${megabytes} MB.`,
    (megabytes: number) => `A file has at most ${megabytes} MB.`,
  ],
  unreadable: [
    'O arquivo não pôde ser lido. Escolha-o de novo.',
    'The file could not be read. Choose it again.',
  ],
});

interface FileChoice {
  file: File | null;
  error: string | undefined;
  choose: (file: File | null) => void;
  /** Gives the content, or null after setting `error`. */
  read: () => Promise<string | null>;
}

export function useFileChoice(
  maxMegabytes: number,
  contentOf = (file: File) => file.text(),
): FileChoice {
  const t = useTexts();
  const [file, setFile] = useState<File | null>(null);
  const [error, setError] = useState<string>();

  function refuse(reason: string): null {
    setError(reason);
    return null;
  }

  function choose(chosen: File | null): void {
    setFile(chosen);
    setError(undefined);
  }

  async function read(): Promise<string | null> {
    if (!file) return refuse(t.missing);
    if (file.size > maxMegabytes * 1024 * 1024) return refuse(t.tooLarge(maxMegabytes));
    // The browser refuses a file that was saved again after it was chosen.
    return contentOf(file).catch(() => refuse(t.unreadable));
  }

  return { file, error, choose, read };
}

interface FileFieldProps {
  choice: FileChoice;
  accept: string;
  description?: string;
  /** What else is wrong with it. */
  error?: string;
  onChoose: (file: File) => void;
}

export function FileField({ choice, error, onChoose, ...props }: FileFieldProps): ReactNode {
  const t = useTexts();
  const reset = useRef<() => void>(null);

  function choose(file: File | null): void {
    if (!file) return;
    choice.choose(file);
    onChoose(file);
    // Otherwise choosing the same file, once it is corrected, would go unnoticed.
    reset.current?.();
  }

  return (
    <FileInput
      label={t.file}
      placeholder={t.choose}
      leftSection={<Paperclip />}
      leftSectionPointerEvents="none"
      value={choice.file}
      onChange={choose}
      resetRef={reset}
      error={choice.error ?? error}
      data-autofocus
      {...props}
    />
  );
}
