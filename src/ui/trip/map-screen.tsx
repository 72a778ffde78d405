import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { shown, spoken } from '../../app/language/words';
import { leaveGame } from '../../app/navigation/navigation';
import { hostAt } from '../../app/trip/cast';
import type { TripJourney } from '../../app/trip/journey';
import { STOP_ICONS } from '../../app/trip/scenery';
import { inYard } from '../../rules/trip/course';
import { actionAt, seenIn, yardInPlay, type Field } from '../../rules/trip/field';
import type { Trip } from '../../rules/trip/today';
import type { Message } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { restFocus } from '../kit/focus';
import { useBack } from '../kit/hooks';
import { MuteButton } from '../kit/mute-button';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { toast, Toast } from '../kit/toast';
import { MathText } from '../questions/math-text';
import { SettingsDialog } from '../settings/settings-dialog';
import { PlayerChip } from '../title/player-chip';
import { WalkControls } from '../walking/controls';
import { SpeechDialog } from '../walking/speech-dialog';

const MEOW = { icon: 'shared/life', word: msg`Meow` };

function taskOf({ game: { trip, outing } }: TripJourney, field: Field): Message {
  const { course } = outing;
  const [yard, { name }] = [yardInPlay(course, field), hostAt(trip, outing, field.leg)];
  if (yard) return course.errand.task(seenIn(course, field, yard));
  const words = {
    visitor: msg`${name} has some questions for you.`,
    lesson: msg`${name} has something to show you.`,
    room: msg`The shrine is open. Go in!`,
    battle: msg`${name} is in the way!`,
    finale: msg`Last stop: ${name}!`,
  };
  return words[trip.stops[field.leg] ?? 'finale'];
}

function Stops({ trip: { stops }, leg }: { trip: Trip; leg: number }) {
  const [number, all] = [leg + 1, stops.length];
  return (
    <div
      class="trip-stops"
      role="img"
      aria-label={t`Stop ${number} of ${all}`}
      data-testid="trip-stops"
      data-value={leg}
    >
      {stops.map((kind, at) => (
        <Sprite
          key={at}
          name={at < leg ? 'menu/check' : STOP_ICONS[kind]}
          class={`icon ${at === leg ? 'next' : ''}`}
        />
      ))}
    </div>
  );
}

function PauseDialog({ journey: { game, stroll }, onClose }: { journey: TripJourney; onClose(): void }) {
  const inSettings = useSignal(false);
  if (inSettings.value)
    return <SettingsDialog session={game.session} onClose={() => (inSettings.value = false)} />;
  const { errand, secret } = stroll.course;
  const sniff = () => {
    onClose();
    stroll.tap(secret.tile);
  };
  return (
    <Dialog title={t`Paused`} icon="menu/pause" class="pause" onClose={onClose}>
      <p class="prose">{shown(errand.brief)}</p>
      <Button icon="menu/play" main testId="resume" onPress={onClose}>{t`Keep playing`}</Button>
      {!game.trip.foundSecret && stroll.field.value.leg === secret.leg && (
        <Button icon="shared/sparkle" testId="go-to-secret" onPress={sniff}>{t`Sniff around`}</Button>
      )}
      <Button icon="menu/back" testId="leave-run" onPress={leaveGame}>{t`Stop for now`}</Button>
      <Button
        icon="menu/gear"
        testId="open-settings"
        onPress={() => (inSettings.value = true)}
      >{t`Settings`}</Button>
      <PlayerChip session={game.session} />
    </Dialog>
  );
}

/** Where things are from Mimi, for a screen reader, each time that she stands still. */
function useSurroundings({ game, stroll: { course, field, moving } }: TripJourney): void {
  const yard = !moving.value && yardInPlay(course, field.value);
  const inside = yard && inYard(course.map, yard, field.value.mimi) !== undefined;
  useAnnouncement(
    yard
      ? inside
        ? spoken(course.errand.describe(seenIn(course, field.value, yard)))
        : t`The way goes on to the right.`
      : null,
  );
  const nearSecret = !game.trip.foundSecret && field.value.leg === course.secret.leg;
  useAnnouncement(nearSecret ? t`Paw prints lead off the path. Pause to sniff around.` : null);
}

export function MapScreen({ journey }: { journey: TripJourney }) {
  const { game, stroll, speech } = journey;
  const { course } = stroll;
  const paused = useSignal(false);
  const field = stroll.field.value;
  const task = useMemo(() => taskOf(journey, field), [field]);
  const action = actionAt(course, field);
  const { icon, word } = action ?? MEOW;

  useEffect(
    () =>
      stroll.events.listen((event) => {
        if (event.type !== 'ended') return;
        const { say, meets, field } = event.stride;
        const words = meets === 'closed' ? taskOf(journey, field) : say;
        if (words) toast(course.errand.icon, shown(words));
      }),
    [stroll],
  );
  useBack(() => (paused.value = true));
  useAnnouncement(spoken(task));
  useSurroundings(journey);

  const neverWalked = game.state.value.errands.length === 1 && field.mimi === course.map.entrance;
  const said = speech.value;
  const unpause = () => {
    paused.value = false;
    // The dialog gives the focus back to its button, where Space would open it again.
    setTimeout(restFocus);
  };
  return (
    <div class="screen over-stage trip-map" data-moving={stroll.moving.value}>
      <div class="panel hud-panel trip-task">
        <h1 class="unseen">{shown(course.errand.name)}</h1>
        <Sprite name={course.errand.icon} />
        <p data-testid="task">
          <MathText text={task} />
        </p>
        <Stops trip={game.trip} leg={field.leg} />
      </div>
      <div class="trip-corner">
        <ReadAloud sentences={[spoken(task)]} />
        <MuteButton />
        <Button
          icon="menu/pause"
          label={t`Pause`}
          instant
          testId="pause"
          onPress={() => (paused.value = true)}
        />
      </div>
      <div class="trip-middle">
        <Toast />
      </div>
      <WalkControls
        walk={stroll}
        teaching={neverWalked}
        action={{ icon, word: shown(word), kind: action && 'errand' }}
      >
        {course.errand.resets && yardInPlay(course, field) && (
          <Button
            icon="menu/history"
            label={t`Start this part again`}
            instant
            testId="reset"
            onPress={() => stroll.press('reset')}
          />
        )}
        <Button
          icon="shared/signpost"
          instant
          testId="go-to"
          onPress={() => stroll.goTo()}
        >{t`Go to`}</Button>
      </WalkControls>
      {paused.value && <PauseDialog journey={journey} onClose={unpause} />}
      {said && <SpeechDialog speech={said} onClose={() => (speech.value = null)} />}
    </div>
  );
}
