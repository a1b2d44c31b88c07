import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import classes from '../ui/tabs.module.css';
import { SCREENINGS_PATH } from './screenings/filters.js';
import { useScreeningTexts } from './screenings/texts.js';

export function ReviewTabs(): ReactNode {
  const t = useScreeningTexts();
  return (
    <nav className={classes.tabs} aria-label={t.tabs}>
      <NavLink to="/reviews" end className={classes.tab}>
        {t.replies}
      </NavLink>
      <NavLink to={SCREENINGS_PATH} className={classes.tab}>
        {t.messages}
      </NavLink>
    </nav>
  );
}
