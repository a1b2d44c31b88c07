import { useLocalStorage } from '@mantine/hooks';
import { createContext, use, useEffect, useMemo, type ReactNode } from 'react';

export const LANGUAGE_NAMES = { 'pt-BR': 'Português', en: 'English' };
export type Language = keyof typeof LANGUAGE_NAMES;

interface LanguageChoice {
  language: Language;
  setLanguage: (language: Language) => void;
}

const LanguageContext = createContext<LanguageChoice>({ language: 'pt-BR', setLanguage() {} });

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(pt|en)\b/.test(tag));
  return known?.startsWith('pt') ? 'pt-BR' : 'en';
}

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const [chosen, setLanguage] = useLocalStorage<Language | null>({
    key: 'crivo.language',
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const language = chosen ?? browserLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  const choice = useMemo(() => ({ language, setLanguage }), [language, setLanguage]);
  return <LanguageContext value={choice}>{children}</LanguageContext>;
}

export function useLanguage(): LanguageChoice {
  return use(LanguageContext);
}
