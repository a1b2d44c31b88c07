import { Anchor, ThemeIcon } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function RowIcon({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <ThemeIcon variant="light" color="gray" size={36}>
      <Icon />
    </ThemeIcon>
  );
}

/** A row's title, pressed from anywhere in the row. */
export function RowButton(props: { onClick: () => void; children: string }): ReactNode {
  return (
    <Anchor
      component="button"
      type="button"
      c="inherit"
      inherit
      underline="never"
      truncate
      display="block"
      maw="100%"
      data-covers-row
      {...props}
    />
  );
}

/** The facts that are known, on one line. */
export function dotted(...facts: (string | null | undefined | false)[]): string {
  return facts.filter(Boolean).join(' · ');
}
