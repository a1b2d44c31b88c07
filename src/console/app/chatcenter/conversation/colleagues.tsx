import { Text } from '@mantine/core';
import { Eye, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../../i18n/language.js';
import classes from './conversation.module.css';
import { useTexts } from './texts.js';
import { useColleagues } from './use-presence.js';

/** Just above the reply box, where someone who is about to answer is looking. */
export function Colleagues({ conversationId }: { conversationId: string }): ReactNode {
  const t = useTexts();
  const { language } = useLanguage();
  const present = useColleagues(conversationId);
  const isTyping = present.some((each) => each.isTyping);
  const names = present
    .filter((each) => each.isTyping === isTyping)
    .map(({ member }) => member.name);
  const sentence = isTyping ? t.typing : t.viewing;
  return (
    <div className={classes.colleagues} data-typing={isTyping} aria-live="polite">
      {names.length > 0 && (
        <>
          {isTyping ? <PencilLine /> : <Eye />}
          <Text span inherit truncate>
            {sentence(new Intl.ListFormat(language).format(names), names.length)}
          </Text>
        </>
      )}
    </div>
  );
}
