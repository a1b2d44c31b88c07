import { notifications } from '@mantine/notifications';
import { useMemo, type ReactNode } from 'react';
import { useCommonTexts } from '../i18n/common-texts.js';

interface Toasts {
  success: (message: string) => void;
  failure: (message: string) => void;
  /** Something that happened elsewhere. */
  news: (message: ReactNode) => void;
}

export function useToasts(): Toasts {
  const { close } = useCommonTexts();
  return useMemo(() => {
    const show = (color: string, autoClose: number) => (message: ReactNode) =>
      void notifications.show({
        message,
        color,
        autoClose,
        withBorder: true,
        closeButtonProps: { 'aria-label': close },
      });
    return {
      success: show('brand', 3_000),
      failure: show('red', 10_000),
      news: show('orange', 6_000),
    };
  }, [close]);
}
