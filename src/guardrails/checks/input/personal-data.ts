import { z } from 'zod';
import { findPersonalData, PERSONAL_DATA_TYPES } from '../../../detectors/personal-data/index.js';
import { messageFor } from '../../../platform/validation.js';
import { defineInputCheck, DETECTOR_ACTIONS, summarize } from '../check.js';
import { nameAndMask } from '../personal-data-names.js';

const dataType = z.string().toUpperCase().pipe(z.enum(PERSONAL_DATA_TYPES));

export const inputPersonalData = defineInputCheck({
  kind: 'INPUT_PERSONAL_DATA',
  label: 'Dados pessoais',
  actions: DETECTOR_ACTIONS,
  config: z.strictObject({
    types: z
      .array(dataType)
      .min(1, messageFor('DATA_TYPES_EMPTY'))
      .default([...PERSONAL_DATA_TYPES]),
  }),
  detect: (text, { types }) =>
    summarize(
      findPersonalData(text).filter((hit) => types.includes(hit.type)),
      (hit) => nameAndMask(text, hit),
      (list) => ({ reason: `A mensagem contém dados pessoais: ${list}.` }),
    ),
  decision:
    'O trecho apontado na suspeita é mesmo um dado pessoal desse tipo (documento, cartão, senha, ' +
    'conta ou chave Pix)? Não conta: número de pedido, protocolo, CEP, rastreio ou boleto, ' +
    'a simples menção a um documento, nem dado de um tipo que a suspeita não aponta.',
  warning:
    'The contact has sent personal data, such as a document, card or password. Never repeat it in a reply, and use it only where your instructions call for it.',
});
