import type { Wording } from '../field-props.js';
import { ownValue } from '../schema.js';
import { useInputHints, useInputLabels } from './inputs.js';
import { useProviderHints, useProviderLabels } from './providers.js';
import { useSettingHints, useSettingLabels } from './settings.js';

type Words = Record<string, string>;

/** An entry such as `FEEGOW.token` wins over plain `token`. */
function wordingOf(labels: Words, hints: Words, scope: string): Wording {
  return (key) => {
    const find = (words: Words): string | undefined =>
      ownValue(words, `${scope}.${key}`) ?? ownValue(words, key);
    const label = find(labels);
    return label === undefined ? undefined : { label, hint: find(hints) };
  };
}

/** For the config of an action, and the config and credentials of an integration. */
export function useSettingWording(type: string): Wording {
  return wordingOf(useSettingLabels(), useSettingHints(), type);
}

/** For the config and credentials of a model provider. */
export function useProviderWording(type: string): Wording {
  return wordingOf(useProviderLabels(), useProviderHints(), type);
}

/** For a built-in action's own inputs. */
export function useInputWording(subtype: string): Wording {
  return wordingOf(useInputLabels(), useInputHints(), subtype);
}
