import { msg } from '@lingui/core/macro';
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { TuneName } from '../../content/music';
import { SECRET_NOTES } from '../../content/trip/secrets';
import { yardInPlay } from '../../rules/trip/field';
import { legOf, SECRET_SHELLS } from '../../rules/trip/move';
import { BattleClock } from '../battle/battle-clock';
import { playSoundFor } from '../battle/sounds';
import { recoverFromFailedLoad } from '../loading/reloads';
import { screen } from '../navigation/navigation';
import { sceneRests, shownScene } from '../navigation/stage-link';
import { fetchSkills, whenLoaded } from '../questions/when-loaded';
import { playMusic } from '../sound/music';
import { playSound } from '../sound/sounds';
import type { Speech } from '../walking/speech';
import { askerOf } from './cast';
import type { TripGame } from './game';
import { Stroll, type StrollEvent } from './stroll';
import { TalkRound } from './talk-round';

/** Where the child is on a trip, with what that place needs. */
export type Place =
  | { name: 'opening' | 'walking' | 'room' | 'closing' | 'ending' }
  | { name: 'battle'; clock: BattleClock }
  | { name: 'talk'; round: TalkRound };

/** Leads from place to place as a trip's state changes. All but a battle are the screen `trip`, over its map. */
export class TripJourney {
  readonly place = signal<Place>({ name: 'opening' });
  readonly stroll: Stroll;
  readonly speech = signal<Speech | null>(null);
  private gateOpen = true;
  private readonly stops: (() => void)[];

  constructor(readonly game: TripGame) {
    this.stroll = new Stroll(game.outing.course, game.trip.trail);
    if (game.state.peek().battle) game.send({ type: 'ask-again' });
    const name = computed(() => {
      const { stage, talk, room } = game.trip;
      return game.state.value.battle ? 'battle' : talk ? 'talk' : room ? 'room' : stage;
    });
    this.stops = [
      game.events.listen(playSoundFor),
      this.stroll.events.listen((event) => this.hear(event)),
      effect(() => {
        const next = name.value;
        return untracked(() => this.go(next));
      }),
      effect(() => {
        sceneRests.value = shownScene.value === 'trip' && name.value !== 'walking';
        return () => void (sceneRests.value = false);
      }),
    ];
  }

  stop(): void {
    this.stroll.letGo();
    for (const stop of this.stops) stop();
  }

  private go(name: Place['name']): () => void {
    const { game, stroll } = this;
    const { talk } = game.trip;
    const place: Place =
      name === 'battle'
        ? { name, clock: new BattleClock(game) }
        : name !== 'talk'
          ? { name }
          : talk
            ? { name, round: new TalkRound(game, talk) }
            : { name: 'walking' };
    batch(() => {
      if (stroll.field.peek().leg < legOf(game.trip)) stroll.passGate();
      this.place.value = place;
      screen.value = name === 'battle' ? 'battle' : 'trip';
    });
    playMusic(this.tuneFor(name));
    if (name === 'opening' || name === 'walking') fetchSkills(game.skillsInPlay).catch(recoverFromFailedLoad);
    if (name === 'ending') playSound('victory');
    if (name === 'ending') void game.collect();
    return () => ('clock' in place ? place.clock : 'round' in place ? place.round : undefined)?.stop();
  }

  private tuneFor(name: Place['name']): TuneName {
    const { region, trip } = this.game;
    if (name === 'battle') return trip.stops[legOf(trip)] === 'finale' ? 'boss' : 'battle';
    // A test holds that every region has a tune.
    return name === 'room' ? 'shrine' : (region.id as TuneName);
  }

  private hear(event: StrollEvent): void {
    if (event.type === 'rested') this.game.send({ type: 'walk', letters: event.letters });
    if (event.type === 'began') {
      const { move, stride } = event;
      if (stride.sound) playSound(stride.sound);
      else if (move === 'reset') playSound('whoosh');
      else if (stride.meows) playSound('meow');
    }
    if (event.type !== 'ended') return;
    const { game, stroll } = this;
    const { meets, field } = event.stride;
    const wasOpen = this.gateOpen;
    this.gateOpen = !yardInPlay(stroll.course, field);
    if (this.gateOpen && !wasOpen && !meets) playSound('streak');
    if (!meets) return;
    if (meets === 'closed') return playSound('knock');
    stroll.letGo();
    if (meets === 'stop')
      whenLoaded(
        () => game.skillsInPlay,
        () => game.send({ type: 'begin-stop' }) || playSound('encounter'),
      );
    if (meets === 'friend') {
      const { name, sprite, need } = askerOf(game.trip, game.outing);
      playSound('talk');
      this.speech.value = { name, sprite, text: need };
    }
    const text = SECRET_NOTES[game.trip.seed % SECRET_NOTES.length];
    if (meets === 'secret' && text) {
      playSound(game.send({ type: 'find-secret' }) ? 'talk' : 'streak');
      this.speech.value = {
        name: msg`A secret, with ${SECRET_SHELLS} shells!`,
        sprite: 'trip/secret-open',
        text,
      };
    }
  }
}
