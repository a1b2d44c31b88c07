import { Checkbox, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { NumberField } from '../../../ui/number-field.js';
import type { Config } from './draft.js';
import { useDataTypeNames, useTexts } from './texts.js';

const LONGEST_MESSAGE = 65_536;
const SWITCHES = ['allowFromConversation', 'allowFromSources', 'judgeEveryMessage'] as const;

function DataTypes({
  types,
  onChange,
}: {
  types: string[];
  onChange: (types: string[]) => void;
}): ReactNode {
  const t = useTexts();
  const names = useDataTypeNames();
  return (
    <Checkbox.Group
      label={t.types}
      value={types}
      onChange={(chosen) => onChange(Object.keys(names).filter((type) => chosen.includes(type)))}
    >
      <SimpleGrid cols={{ base: 2, sm: 4, lg: 5 }} spacing="xs" mt={4}>
        {Object.entries(names).map(([type, name]) => (
          <Checkbox key={type} value={type} label={name} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}

/** The fields of whichever settings this check has. */
export function ConfigFields({
  config,
  onChange,
}: {
  config: Config;
  onChange: (config: Config) => void;
}): ReactNode {
  const t = useTexts();
  return (
    <>
      {config.maxChars !== undefined && (
        <NumberField
          label={t.maxChars}
          w="13rem"
          required
          withAsterisk={false}
          decimals={0}
          min={1}
          max={LONGEST_MESSAGE}
          value={config.maxChars}
          onChange={(maxChars) => onChange({ ...config, maxChars })}
        />
      )}
      {config.types && (
        <DataTypes types={config.types} onChange={(types) => onChange({ ...config, types })} />
      )}
      {SWITCHES.filter((name) => name in config).map((name) => (
        <Checkbox
          key={name}
          label={t[name]}
          checked={config[name]}
          onChange={(event) => onChange({ ...config, [name]: event.target.checked })}
        />
      ))}
    </>
  );
}
