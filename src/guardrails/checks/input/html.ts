import { findHtml, stripHtml } from '../../../detectors/html.js';
import { defineInputCheck, NO_CONFIG } from '../check.js';

export const inputHtml = defineInputCheck({
  kind: 'INPUT_HTML',
  label: 'Remover HTML',
  actions: ['STRIP'],
  config: NO_CONFIG,
  detect: (text) =>
    findHtml(text).length > 0 ? { certainty: 'certain', reason: 'A mensagem contém HTML.' } : null,
  mend: stripHtml,
});
