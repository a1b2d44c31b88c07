import { Avatar } from '@mantine/core';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';

/** Those whose light variant the theme has made readable. */
const COLORS = ['brand', 'blue', 'orange', 'green'];

/** Decoration beside a name. Someone without one gets a figure. */
export function Initials({ name, size = 36 }: { name?: string | null; size?: number }): ReactNode {
  const words = name?.match(/\p{L}+/gu)?.join(' ');
  if (!words) {
    return (
      <Avatar size={size} color="gray" aria-hidden>
        <UserRound />
      </Avatar>
    );
  }
  return (
    <Avatar size={size} name={words} color="initials" allowedInitialsColors={COLORS} aria-hidden />
  );
}
