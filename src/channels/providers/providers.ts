import type { IntegrationType } from '../../integrations/integration-kind.js';
import type { Provider } from '../provider.js';
import { cloudProvider } from './cloud/provider.js';
import { evolutionProvider } from './evolution/provider.js';
import { myZapProvider } from './myzap/provider.js';
import { zApiProvider } from './z-api/provider.js';

export const PROVIDERS: readonly Provider[] = [
  cloudProvider,
  evolutionProvider,
  zApiProvider,
  myZapProvider,
];

export function findProvider(type: IntegrationType): Provider | undefined {
  return PROVIDERS.find(({ integration }) => integration.type === type);
}

export function providerOf(type: IntegrationType): Provider {
  const provider = findProvider(type);
  if (!provider) throw new Error(`No provider is listed for ${type}.`);
  return provider;
}
