import { ActionIcon, Anchor, Paper, Popover, Text } from '@mantine/core';
import { ArrowDown, ArrowUp, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './figure-cards.module.css';
import { useTexts } from './texts.js';

export interface Change {
  /** `isGood` is undefined where neither way is better. */
  move?: { isUp: boolean; isGood: boolean | undefined; size: string | null };
  note: string;
}

export interface Fact {
  text: string;
  to?: string;
}

export interface FigureCard {
  label: string;
  value: string;
  /** A word beside the value, such as "median". */
  kind?: string;
  /** A sentence on how it is counted. */
  counting: string;
  /** Where the things that it counts are listed. */
  to?: string;
  change?: Change;
  facts: Fact[];
}

function Counting({ label, counting }: FigureCard): ReactNode {
  const t = useTexts();
  return (
    <Popover width={280} shadow="md" position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          size={24}
          variant="subtle"
          color="gray"
          c="dimmed"
          aria-label={t.counting(label)}
        >
          <Info />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <Text>{counting}</Text>
      </Popover.Dropdown>
    </Popover>
  );
}

function ChangeLine({ move, note }: Change): ReactNode {
  const t = useTexts();
  const Arrow = move?.isUp ? ArrowUp : ArrowDown;
  return (
    <div className={classes.line}>
      {move && (
        <span className={classes.move} data-good={move.isGood}>
          <Arrow role="img" aria-label={move.isUp ? t.up : t.down} />
          {move.size}
        </span>
      )}
      <span>{note}</span>
    </div>
  );
}

function Card(card: FigureCard): ReactNode {
  const { label, value, kind, to, change, facts } = card;
  return (
    <Paper component="li" aria-label={label} withBorder className={classes.card}>
      <div className={classes.label}>
        {label}
        <Counting {...card} />
      </div>
      <div className={classes.value}>
        {to ? (
          <Link to={to} aria-label={`${label}: ${value}`}>
            {value}
          </Link>
        ) : (
          value
        )}
        {kind && <span className={classes.kind}>{kind}</span>}
      </div>
      <div>
        {change && <ChangeLine {...change} />}
        <div className={classes.line}>
          {facts.map(({ text, to }) =>
            to ? (
              <Anchor
                key={text}
                component={Link}
                to={to}
                inherit
                c="inherit"
                underline="always"
                data-quiet
              >
                {text}
              </Anchor>
            ) : (
              <span key={text}>{text}</span>
            ),
          )}
        </div>
      </div>
    </Paper>
  );
}

/** Headline numbers that explain themselves, each with its change and the way to what it counts. */
export function FigureCards({ label, cards }: { label: string; cards: FigureCard[] }): ReactNode {
  // Whichever leaves the last row fuller.
  const gapsWith = (columns: number): number => (columns - (cards.length % columns)) % columns;
  const columns = gapsWith(3) < gapsWith(4) ? 3 : 4;
  return (
    <ul aria-label={label} className={classes.cards} data-columns={columns}>
      {cards.map((card) => (
        <Card key={card.label} {...card} />
      ))}
    </ul>
  );
}
