import { msg, plural } from '@lingui/core/macro';
import { awaitsCheer, goalOf } from '../../app/goals/goals';
import { leavePlayer } from '../../app/players/players';
import type { Teammate } from '../../app/together/teammate';
import { usingTouch } from '../../platform/input-kind';
import { SHELLS_A_BOSS, STAGES } from '../../rules/together/run';
import { otherSeat } from '../../rules/together/shield';
import type { Message } from '../../rules/words/text';
import { useAnnouncement } from '../kit/announcer';
import { Button } from '../kit/button';
import { Sprite } from '../kit/sprite';
import { useWords } from '../kit/use-words';
import { Body, GoOn, Head, keysOf, useSettled, type SideProps } from './parts';

interface News {
  heading: Message;
  /** Each is a sprite and a sentence. */
  lines: [string, Message][];
  button: Message;
}

const shellsFor = (shells: number): News['lines'][number] => [
  'shared/shell',
  msg`You each earned ${plural(shells, { one: '# shell', other: '# shells' })}!`,
];

/** Both read the same, so nothing sets one against the other. */
function newsFor({ team }: Teammate): News {
  const boss = team.region.boss.name;
  switch (team.run.value.phase) {
    case 'beaten':
      return {
        heading: msg`You beat ${boss} together!`,
        lines: [shellsFor(SHELLS_A_BOSS)],
        button: msg`High five!`,
      };
    case 'won':
      return {
        heading: msg`What a team! You beat them all!`,
        lines: [shellsFor(SHELLS_A_BOSS * STAGES.length)],
        button: msg`Play again`,
      };
    case 'lost':
      return {
        heading: msg`Your team needs a rest.`,
        lines: [['shared/heart', msg`Try again with full hearts. Take your time!`]],
        button: msg`Try again`,
      };
    default:
      return {
        heading: msg`You two are a team!`,
        lines: [
          ['shared/yarn-ball', msg`Right answers hit the boss.`],
          ['shared/star', msg`Fill the star for a team move.`],
          ['together/shield', msg`A shield needs you both.`],
        ],
        button: msg`High five!`,
      };
  }
}

/** Before a boss and after one. It ends when both have pressed. */
export function Break({ mate }: SideProps) {
  const { shown, spoken } = useWords();
  const { seat, team, session } = mate;
  const { phase, ready } = team.run.value;
  const { name } = team.mates[otherSeat(seat)].session.player.value;
  const { heading, lines, button } = newsFor(mate);
  const settled = useSettled();
  const keys = [...keysOf(mate)].join(' ');
  if (phase === 'meeting' && !usingTouch.value) lines.push(['shared/keypad', msg`Your keys are ${keys}.`]);
  if (awaitsCheer(goalOf(session))) lines.push(['shared/medal', msg`You reached your goal!`]);
  const yourTurn = msg`Now ${name} taps too!`;
  const said = ready[seat] ? [yourTurn] : [heading, ...lines.map(([, words]) => words), button];
  useAnnouncement(said.map(shown).join(' '));

  return (
    <>
      <Head mate={mate} sentences={said.map(spoken)} />
      <Body>
        <div class="duo-news" data-testid="break" data-phase={phase}>
          <h2>{shown(heading)}</h2>
          {lines.map(([sprite, words]) => (
            <p key={sprite}>
              <Sprite name={sprite} /> {shown(words)}
            </p>
          ))}
        </div>
      </Body>
      <div class={`duo-foot ${ready[otherSeat(seat)] ? 'awaited' : ''}`}>
        {(phase === 'won' || phase === 'lost') && !ready[seat] && (
          <Button icon="menu/back" testId="done" disabled={!settled} onPress={() => void leavePlayer()}>
            {shown(msg`Done`)}
          </Button>
        )}
        {ready[seat] ? (
          <p>
            <Sprite name="menu/check" /> {shown(yourTurn)}
          </p>
        ) : (
          <GoOn
            mate={mate}
            icon="together/high-five"
            words={button}
            testId="ready"
            disabled={!settled}
            onPress={() => team.send({ type: 'ready', seat })}
          />
        )}
      </div>
    </>
  );
}
