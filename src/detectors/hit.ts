/** A certain hit always stands. A suspect one goes to the judge, and stands when there is none. */
export type Certainty = 'certain' | 'suspect';

/** Something a local detector found: `text.slice(start, end)` of the text it was given. */
export interface Hit<Type extends string = string> {
  type: Type;
  start: number;
  end: number;
  certainty: Certainty;
}
