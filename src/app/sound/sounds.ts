import { SOUND_EFFECTS, type SoundName } from '../../content/sound-effects';
import { playBeeps } from '../../platform/audio';
import type { Beep } from '../../rules/music/beep';
import { muted, settings } from '../players/preferences';

/** Plays a shared effect by its name, or a game's own beeps, which then load with that game. */
export function playSound(sound: SoundName | readonly Beep[]): void {
  if (muted.peek()) return;
  playBeeps(typeof sound === 'string' ? SOUND_EFFECTS[sound] : sound, settings.peek().effectsVolume);
}
