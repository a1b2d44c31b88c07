import { Counter, Histogram, Registry } from 'prom-client';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120];

/** What this process counts. A label's values are a short fixed list, never an id or a text. */
export class Metrics {
  readonly registry = new Registry();

  readonly turns = this.counter('crivo_turns_total', 'Turns, by how they ended.', ['outcome']);
  readonly turnSeconds = this.histogram(
    'crivo_turn_seconds',
    'From when a turn was due until it was settled.',
    [],
  );
  readonly stageSeconds = this.histogram(
    'crivo_turn_stage_seconds',
    'The time that a settled turn spent in a stage.',
    ['stage'],
  );
  readonly reviews = this.counter('crivo_reviews_total', 'Reviewed drafts.', ['outcome']);
  readonly handoffs = this.counter(
    'crivo_handoffs_total',
    'Conversations that went from an agent to the team.',
    ['reason'],
  );
  readonly modelCalls = this.counter(
    'crivo_model_calls_total',
    'Attempts to call a model. The result is ok, or the kind of error.',
    ['call', 'result'],
  );
  readonly modelSeconds = this.histogram(
    'crivo_model_call_seconds',
    'How long the provider took to answer or to fail.',
    ['call'],
  );
  readonly jobFailures = this.counter(
    'crivo_job_failures_total',
    'Jobs that threw, and were left to the sweep.',
    ['queue'],
  );

  private counter<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
  ): Counter<Label> {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  private histogram<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
  ): Histogram<Label> {
    return new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [this.registry] });
  }
}
