import { signal } from '@preact/signals';

const synthesis = 'speechSynthesis' in window ? speechSynthesis : null;

/** A remote voice would send the words off the device, and is silent with no network. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices =
    synthesis?.getVoices().filter(({ localService, lang }) => localService && /^en/i.test(lang)) ?? [];
  const american = voices.filter(({ lang }) => /US/i.test(lang));
  // Apple marks many voices as the default and lists its joke voices first, so its everyday one is asked for by name.
  return (
    voices.find(({ name }) => name === 'Samantha') ??
    voices.find((voice) => voice.default) ??
    american[0] ??
    voices[0]
  );
}

export const canSpeak = signal(false);

/** Voices arrive late, and not every browser says when, so the list is read again on every tap. */
export function watchVoices(): void {
  const reread = () => (canSpeak.value = Boolean(localVoice()));
  synthesis?.addEventListener?.('voiceschanged', reread);
  addEventListener('click', reread, true);
  reread();
}

export function stopSpeaking(): void {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** Replaces whatever is being said. Nothing waits for it to finish, because some voices never report that. */
export function sayAloud(sentences: readonly string[]): void {
  stopSpeaking();
  const voice = localVoice();
  if (!voice) return;
  for (const sentence of sentences) {
    synthesis?.speak(
      Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang, rate: 0.95 }),
    );
  }
}
