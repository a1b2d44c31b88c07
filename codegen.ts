import type { CodegenConfig } from '@graphql-codegen/cli';

function typedOperations(documents: string): CodegenConfig['generates'][string] {
  return {
    documents,
    preset: 'client',
    presetConfig: { fragmentMasking: false },
    config: {
      enumsAsTypes: true,
      useTypeImports: true,
      scalars: { DateTime: 'string', JSON: 'unknown' },
    },
  };
}

const config: CodegenConfig = {
  schema: 'schema/schema.graphql',
  importExtension: '.js',
  generates: {
    'src/demo/generated/': typedOperations('src/demo/*.graphql'),
    'src/console/app/generated/': typedOperations('src/console/app/**/*.graphql'),
    'test/support/generated/': typedOperations('test/support/operations/*.graphql'),
  },
};

export default config;
