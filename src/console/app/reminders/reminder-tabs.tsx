import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import classes from '../ui/tabs.module.css';
import { useCan } from '../session/viewer.js';
import { useTexts } from './texts.js';

export const RULES_PATH = '/reminders/rules';

/** An attendant has only the day. */
export function ReminderTabs(): ReactNode {
  const t = useTexts();
  if (!useCan('INTEGRATIONS_MANAGE', 'AGENTS_MANAGE')) return null;
  return (
    <nav className={classes.tabs} aria-label={t.reminders}>
      <NavLink to="/reminders" end className={classes.tab}>
        {t.appointments}
      </NavLink>
      <NavLink to={RULES_PATH} className={classes.tab}>
        {t.rules}
      </NavLink>
    </nav>
  );
}
