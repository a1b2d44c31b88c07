import { editionIn, refsIn } from '../scenes.js';
import { isReply } from './outcomes.js';

/** Each reply that the model signed, with its turn, that turn's version, and the version after it. */
export function signedReplies({ messages, turns, versions }) {
  const turnOf = new Map(turns.map((turn) => [turn.id, turn]));
  const versionOf = new Map(versions.map((version) => [version.id, version]));
  const numbered = new Map(versions.map((each) => [`${each.agentId} ${each.number}`, each]));
  return messages
    .filter((message) => isReply(message) && editionIn(message.text) >= 0)
    .map((message) => {
      const turn = turnOf.get(message.turnId);
      const version = versionOf.get(turn.versionId);
      const next = numbered.get(`${version.agentId} ${version.number + 1}`);
      return { ...message, turn, version, next };
    });
}

/** A publish changes no turn that has begun, resumed or not, and every turn that begins after it. */
export function checkVersions(evidence) {
  const editionKnownAt = new Map(evidence.acknowledged.map(({ ref, edition }) => [ref, edition]));
  // A publish that was sent again may arrive late, and bring an edition back.
  const firstNumberOf = new Map(
    evidence.versions
      .toReversed()
      .map((each) => [`${each.agentId} ${editionIn(each.instructions)}`, each.number]),
  );
  return signedReplies(evidence).flatMap(({ text, turn, version }) => {
    if (editionIn(text) !== editionIn(version.instructions)) {
      return `"${text}" was not written by its turn's version.`;
    }
    if (version.createdAt > turn.createdAt)
      return `"${text}" is from a version newer than its turn.`;
    const isBehind = (ref) =>
      version.number < firstNumberOf.get(`${version.agentId} ${editionKnownAt.get(ref)}`);
    // A turn that starts over takes in later messages, and keeps its version.
    return refsIn(text).slice(0, 1).some(isBehind)
      ? `"${text}" is from a version that had been replaced.`
      : [];
  });
}
