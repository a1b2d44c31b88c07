#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { codeOf, InputError, messageOf, SetupError } from '../platform/errors.js';
import { print, printError } from './output.js';

const USAGE = `Usage: crivo <command>

  serve                   Migrate the database, then serve the API and the console, and run the workers
    --role ROLE             api or worker, to run only that half. The default is all
  demo [--exit]           Play an example shop's month on a scratch server, and print a link to it
  doctor                  Try real calls on the environment's models, and say what to change
  check FILE...           Measure the guardrails on labelled cases, in JSON Lines or CSV
    --check KIND            The check for cases that name none
    --json                  Print one {"id", "flagged"} per case, and nothing else
    --local                 Leave the judge out, even if a model is configured
  agent export [AGENT]    Print an agent and its scenarios as a file, with no secrets
    --output FILE           Write it there
    --published             The published version, even if there is a draft
  agent import FILE       Make an agent from a file
    --template NAME         clinic or shop, in place of FILE
    --agent AGENT           Make the file this agent's draft instead
    --replace-draft         Even over a draft that someone else saved
    --publish               Then publish it, with --note TEXT. --force passes new failures and missing secrets
  test [AGENT | FILE]     Run the scenarios of an agent's draft, or else its published version, or of a file
    --repeats N             Play each from 1 to 5 times
    --agent AGENT           Test the file with this agent's model providers
  migrate                 Bring the database up to date
  backup FILE             Write all the data, as of one moment, to a new file
  restore FILE            Fill an empty database from a backup, and leave pending work to the team
    --move                  Nothing has run since the backup, so pending work, cursors and access go on
    --journal FILE          Another node's journal of erasures. It may be repeated
  secrets check           Count the stored secrets by the key that opens them
  secrets reseal          Seal with CRIVO_SECRET_KEY what CRIVO_SPARE_SECRET_KEY opens
  secrets rotate          Replace the embedded database's secret.key, and reseal
  workspace create NAME   Add a workspace, and print its first key and a link for its owner
  workspace list          Print each workspace's id and name
  member invite EMAIL     Print a one-time link that makes a member, such as the first owner
    --role ROLE             OWNER (the default), MANAGER or ATTENDANT
    --workspace ID          The workspace's id or name, when there are several
  member reset-password EMAIL
                          Print a one-time link that sets a member's password
    --workspace ID          The workspace's id or name, when there are several

AGENT is an id or a name. agent and test reach a running server with the key in CRIVO_API_KEY: the one
at --url or CRIVO_URL, or else this machine's.

Settings come from the environment and from .env. See docs/settings.md.`;

interface Command {
  run(args: string[]): Promise<void>;
}

/** Loaded on demand, so that a command starts without the libraries of the others. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', () => import('./serve.js')],
  ['demo', () => import('./demo.js')],
  ['doctor', () => import('./doctor.js')],
  ['check', () => import('./check/check.js')],
  ['agent', () => import('./agent/agent.js')],
  ['test', () => import('./test/test.js')],
  ['migrate', () => import('./migrate.js')],
  ['backup', () => import('./backup.js')],
  ['restore', () => import('./restore.js')],
  ['secrets', () => import('./secrets.js')],
  ['workspace', () => import('./workspace.js')],
  ['member', () => import('./member.js')],
]);

function isMendable(error: unknown): boolean {
  const isBadFlag = codeOf(error)?.startsWith('ERR_PARSE_ARGS') ?? false;
  return isBadFlag || error instanceof SetupError || error instanceof InputError;
}

async function main(argv: string[]): Promise<void> {
  const [name = 'help', ...args] = argv;
  if (name === 'help' || argv.includes('--help') || argv.includes('-h')) return print(USAGE);

  const load = COMMANDS.get(name);
  if (!load) throw new SetupError(`There is no command "${name}". See: crivo --help`);
  if (existsSync('.env')) process.loadEnvFile();
  await (await load()).run(args);
}

// A reader such as `head` closes the pipe when it has had enough.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!isMendable(error)) throw error;
  printError(`crivo: ${messageOf(error)}`);
  process.exitCode = 1;
}
