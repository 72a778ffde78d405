import { plural, t } from '@lingui/core/macro';
import { shown } from '../../app/language/words';
import type { Session } from '../../app/players/session';
import { standingIn } from '../../app/shrines/keeper';
import { playSound } from '../../app/sound/sounds';
import { SHRINE_NAMES } from '../../content/shrines/names';
import { IDEAS } from '../../content/shrines/topics';
import { ideaAt, LEVEL_NUMBERS, progressAt } from '../../rules/shrines/levels';
import { LEVELS, type ShrineId } from '../../rules/shrines/puzzle';
import { Button } from '../kit/button';
import { useBack, useFocus } from '../kit/hooks';
import { ReadAloud } from '../kit/read-aloud';
import { Sprite } from '../kit/sprite';
import { Stars } from '../kit/stars';
import { TopBar } from '../kit/top-bar';
import './level-path.css';
import { Mimi } from './mimi';

/** How many stones lie across the screen. */
const LAYOUTS = { wide: 10, tall: 5 };

/** In percent. The path winds to and fro from the bottom left corner. */
function placeOf(level: number, across: number): [x: number, y: number] {
  const [row, along] = [Math.floor((level - 1) / across), (level - 1) % across];
  const column = row % 2 === 0 ? along : across - 1 - along;
  const wave = Math.sin((along / (across - 1)) * 2 * Math.PI) * 0.1;
  return [((column + 0.5) / across) * 100, (1 - (row + 0.5 + wave) / (LEVELS / across)) * 100];
}

function Road({ layout, lastOpen }: { layout: keyof typeof LAYOUTS; lastOpen: number }) {
  const upTo = (last: number) =>
    LEVEL_NUMBERS.slice(0, last)
      .map((level) => placeOf(level, LAYOUTS[layout]))
      .join(' ');
  return (
    <svg
      class={`path-road ${layout}-road`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline class="road-edge" points={upTo(LEVELS)} />
      <polyline class="road-ahead" points={upTo(LEVELS)} />
      <polyline class="road-walked" points={upTo(lastOpen)} />
    </svg>
  );
}

interface Props {
  session: Session;
  id: ShrineId;
  onLevel(level: number): void;
  onBack(): void;
}

export function LevelPath({ session, id, onLevel, onBack }: Props) {
  const { progress, level: current, lastOpen } = standingIn(session, id);
  const focused = useFocus<HTMLButtonElement>();
  useBack(onBack);

  function stone(level: number) {
    const { stars } = progressAt(progress, level);
    const { from, name: idea } = ideaAt(IDEAS[id], level);
    const [[x, y], [tallX, tallY]] = [placeOf(level, LAYOUTS.wide), placeOf(level, LAYOUTS.tall)];
    const press = () => {
      playSound('tap');
      onLevel(level);
    };
    return (
      <li
        key={level}
        style={{ '--wide-x': `${x}%`, '--wide-y': `${y}%`, '--tall-x': `${tallX}%`, '--tall-y': `${tallY}%` }}
      >
        <button
          ref={level === current ? focused : undefined}
          type="button"
          class={`path-stone ${level === from ? 'new-idea' : ''} ${stars > 0 ? 'passed' : ''}`}
          aria-label={t`Level ${level}, ${idea}, ${plural(stars, { one: '# star', other: '# stars' })}`}
          aria-current={level === current ? 'step' : undefined}
          title={shown(idea)}
          disabled={level > lastOpen}
          data-testid={`level-${level}`}
          data-value={stars}
          onClick={press}
        >
          {level}
          {stars > 0 && <Stars count={stars} />}
          {level === lastOpen + 1 && <Sprite name="shared/lock" class="icon path-lock" />}
        </button>
        {level === from && (
          <Sprite name={`shrines/lantern${level > lastOpen ? '' : '-lit'}`} class="icon path-lantern" />
        )}
        {level === current && <Mimi class="path-mimi" />}
      </li>
    );
  }

  const name = shown(SHRINE_NAMES[id]);
  const start = (
    <>
      <Button icon="menu/back" label={t`Back`} testId="back" onPress={onBack} />
      <h1 class="panel">
        <Sprite name={`shrine-${id}/emblem`} /> {name}
      </h1>
    </>
  );
  return (
    <div class="screen level-path">
      <Sprite name={`shrine-${id}/backdrop`} class="backdrop" />
      <TopBar start={start}>
        <ReadAloud sentences={[name, t`Pick a level. Mimi is on level ${current}.`]} />
      </TopBar>
      <div class="path-ground">
        <Road layout="wide" lastOpen={lastOpen} />
        <Road layout="tall" lastOpen={lastOpen} />
        <ol>{LEVEL_NUMBERS.map(stone)}</ol>
      </div>
    </div>
  );
}
