export default function requireModel() {
  if (process.env.OPENAI_BASE_URL || process.env.OPENAI_API_KEY) return;
  throw new Error(
    'These tests need a model. Set OPENAI_BASE_URL or OPENAI_API_KEY, and CRIVO_MODEL, as in: ' +
      'OPENAI_BASE_URL=http://127.0.0.1:8080/v1 CRIVO_MODEL=my-model npm run test:models',
  );
}
