import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

const TYPING_PAUSE_MS = 250;

/** What to search for: the text as of the last pause in typing, or null for everything. */
export function useSearchFor(typed: string): string | null {
  const [settled] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  return settled || null;
}

export function SearchBox({ label, ...props }: TextInputProps & { label: string }): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search />}
      maxLength={200}
      {...props}
    />
  );
}
