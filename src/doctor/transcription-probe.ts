import { quoted, type Finding, type ProbeSetup } from './probe.js';
import { SPOKEN_TEXT, VOICE_NOTE } from './voice-note.js';

export async function probeTranscription({
  gateway,
  model,
  onUsage,
}: ProbeSetup): Promise<Finding> {
  const { timeoutMs } = gateway.config;
  const text = await gateway.transcribe(model, VOICE_NOTE, { timeoutMs, onUsage });
  // The voice is synthetic, so a good model may still miss a word.
  if (/marcar|consulta/i.test(text)) return { detail: `Ouviu ${quoted(text)}` };
  return {
    detail: `O áudio diz ${quoted(SPOKEN_TEXT)}, e o modelo ouviu ${quoted(text)}`,
    advice: 'Escolha um modelo de transcrição que entenda português.',
  };
}
