import { SOUND_EFFECTS, type SoundName } from '../content/sound-effects';
import { playNotes } from '../platform/audio';
import { muted, settings } from './preferences';

export function playSound(name: SoundName): void {
  if (!muted.peek()) playNotes(SOUND_EFFECTS[name], settings.peek().effectsVolume);
}
