// The entry of the scores and the synthesizer, which load when a tune is first to be heard.
import { TUNES, type TuneName } from '../content/music';
import { MusicPlayer } from '../platform/music';
import { parseScore } from '../rules/music/parse-score';

export function createJukebox(context: AudioContext): MusicPlayer<TuneName> {
  return new MusicPlayer(context, (name: TuneName) => parseScore(name, TUNES[name]));
}
