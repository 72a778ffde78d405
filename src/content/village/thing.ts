import type { Thing as AnyThing } from '../../rules/village/thing';
import type { SoundName } from '../sound-effects';

export type Thing = AnyThing<SoundName>;
