import { msg, t } from '@lingui/core/macro';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { shown } from '../../app/language/words';
import { plans } from '../../app/plans/keeper';
import { roster } from '../../app/players/roster';
import { homeOf } from '../../rules/camera/homes';
import { workOf } from '../../rules/plans/plan';
import type { Player } from '../../rules/players/player';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import './first-day.css';

/** Opens the corner's page that has this name. */
export const OpenPage = createContext<(name: Message) => void>(() => {});

interface Step {
  title: Message;
  words: Message;
  page: Message;
  /** Where the game can tell. */
  isDone?(players: readonly Player[]): boolean;
}

const STEPS: readonly Step[] = [
  {
    title: msg`Add your class`,
    words: msg`Type or paste the names, or open your class list. Each child gets a cat and two secret pictures.`,
    page: msg`Roster`,
    isDone: (players) => players.some(({ password }) => password),
  },
  {
    title: msg`Plan the year`,
    words: msg`Tap Ready-made year and your grade. You can change any of it later.`,
    page: msg`Plan`,
    isDone: (players) => players.some((player) => workOf(plans.value, player).length > 0),
  },
  {
    title: msg`Set up the tablets`,
    words: msg`Say how many tablets you have, and make a class file. Install the game on each tablet, open the file there, and give the tablet its number.`,
    page: msg`Setup`,
    isDone: (players) => players.some((player) => homeOf(player) !== null),
  },
  {
    title: msg`Print the sign-in cards`,
    words: msg`Children tap their cat, their two pictures and Today, and are at your work.`,
    page: msg`Print`,
  },
  {
    title: msg`Collect on Friday`,
    words: msg`Children tap Hand in and hold their tablet up to your camera. Then read the reports.`,
    page: msg`Collect`,
  },
];

export function FirstDay() {
  const open = useContext(OpenPage);
  const players = roster.value?.players ?? [];
  const next = STEPS.find(({ isDone }) => !isDone?.(players));
  return (
    <ol class="first-day" data-testid="first-day">
      {STEPS.map((step, at) => (
        <li key={at}>
          <b class="first-day-mark">
            {step.isDone?.(players) ? <Sprite name="menu/check" label={t`Done`} /> : at + 1}
          </b>
          <p class="prose">
            <b>{shown(step.title)}</b> {shown(step.words)}
          </p>
          <Button
            icon="menu/next"
            class={step === next ? 'bright' : ''}
            testId={`first-day-${at + 1}`}
            onPress={() => open(step.page)}
          >
            {shown(step.page)}
          </Button>
        </li>
      ))}
    </ol>
  );
}
