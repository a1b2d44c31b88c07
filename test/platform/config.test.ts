import { describe, expect, it } from 'vitest';
import { hasModel, readConfig } from '../../src/platform/config.js';

describe('settings', () => {
  it('all have defaults, and an empty value counts as unset', () => {
    const config = readConfig({ PORT: '', DATABASE_URL: '', OPENAI_API_KEY: '' });

    expect(config).toMatchObject({
      host: '127.0.0.1',
      port: 4000,
      dataDir: '.crivo',
      allowedHosts: [],
    });
    expect(hasModel(config.model)).toBe(false);
  });

  it('take a list of hosts with spaces and a trailing comma', () => {
    const { allowedHosts } = readConfig({ CRIVO_ALLOWED_HOSTS: 'erp.local, 10.0.0.5 ,' });

    expect(allowedHosts).toEqual(['erp.local', '10.0.0.5']);
  });

  it.each([
    ['PORT', { PORT: '70000' }],
    ['DATABASE_URL', { DATABASE_URL: 'mysql://db/crivo', CRIVO_SECRET_KEY: 'x'.repeat(32) }],
    ['CRIVO_SECRET_KEY', { DATABASE_URL: 'postgres://db/crivo' }],
    ['CRIVO_SECRET_KEY', { CRIVO_SECRET_KEY: 'curta' }],
    ['REDIS_URL', { REDIS_URL: 'localhost:6379' }],
    ['OPENAI_BASE_URL', { OPENAI_BASE_URL: 'localhost' }],
    ['CRIVO_ALLOWED_HOSTS', { CRIVO_ALLOWED_HOSTS: 'http://erp.local' }],
  ])('refuse a bad %s by name, without quoting it', (name, env) => {
    expect(() => readConfig(env)).toThrow(new RegExp(`^${name} [^\n]+$`));
    expect(() => readConfig(env)).not.toThrow(/curta|db\/crivo/);
  });
});
