import { msg } from '@lingui/core/macro';
import { worded } from '../../../rules/questions/figure';
import { type Coordinates, gridInWords, stepsTo } from '../../../rules/questions/figures/coordinates';
import { isSameSpot, type Spot } from '../../../rules/questions/geometry';
import { snapped } from '../../../rules/questions/kinds/plot';
import { useFollow } from '../../kit/use-follow';
import { useWords } from '../../kit/use-words';
import { fitted, Paper } from './plot/paper';
import './plot/plot.css';
import type { AnswerProps } from './props';
import { Arrows, onArrowKey } from './toys/arrows';
import { ToyButton } from './toys/controls';
import { onBoard, useMoves } from './toys/hands';
import { Board, Toy } from './toys/toy';

export function PlotAnswer({ input, response: points, onChange }: AnswerProps<'plot'>) {
  const [make, follow] = [useMoves(points, onChange), useFollow()];
  const { shown, language } = useWords();
  const grid = worded(input.grid, language) as Coordinates<string>;
  const [count, last = [0, 0] as Spot] = [input.key.length, points.at(-1)];

  const stepped = ([x, y]: Spot, [right, up]: Spot) =>
    snapped(grid, [x + right * grid.x.step, y + up * grid.y.step]);
  const step = (by: Spot) => make('notch', (now) => [...now.slice(0, -1), stepped(now.at(-1) ?? [0, 0], by)]);
  const add = () => make('putDown', (now) => (now.length < count ? [...now, now.at(-1) ?? [0, 0]] : now));
  const takeBack = () => make('pickUp', (now) => now.slice(0, -1));

  /** A press takes the point under it, or else a new one. With none left, it takes the nearest. */
  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [local, { spotAt, place }] = [onBoard(press), fitted(grid, { width, height })];
    const under = (point: { x: number; y: number }) => snapped(grid, spotAt(local(point)));
    const start = under({ x: press.clientX, y: press.clientY });
    const gap = (spot: Spot) => Math.hypot(place(spot).x - place(start).x, place(spot).y - place(start).y);
    const [nearest] = [...points].sort((a, b) => gap(a) - gap(b));
    const held =
      nearest && (points.length === count || gap(nearest) === 0) ? points.lastIndexOf(nearest) : -1;
    const others = points.filter((_, at) => at !== held);
    follow(press, { move: (point) => make('notch', () => [...others, under(point)]) });
  }

  const hands = onChange && {
    role: 'application' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Grid. The arrow keys move the newest point, and Space adds a point.`),
    onPointerDown: grab,
    onKeyDown: onArrowKey(step, { ' ': add, Backspace: takeBack }),
  };
  const controls = onChange && (
    <>
      <Arrows can={(by) => points.length === 0 || !isSameSpot(stepped(last, by), last)} onStep={step} />
      {count > 1 && (
        <>
          <ToyButton
            icon="menu/plus"
            label={msg`Add a point`}
            testId="add-point"
            can={points.length < count}
            onPress={add}
          />
          <ToyButton
            icon="toys/take-back"
            label={msg`Take back the newest point`}
            testId="take-back"
            can={points.length > 0}
            onPress={takeBack}
          />
        </>
      )}
    </>
  );
  const placed = [...points].reverse().map((point) => {
    const steps = stepsTo(grid, point);
    return msg`A point of yours is ${steps} from the origin.`;
  });
  return (
    <Toy
      name="plot"
      sideButtons
      label={gridInWords(grid)}
      state={placed.length > 0 ? placed : msg`You have placed no point yet.`}
      controls={controls}
    >
      <Board {...hands}>
        {(room) => (
          <Paper
            {...{ grid, points, room }}
            joins={input.joins && points.length === count}
            live={Boolean(onChange)}
          />
        )}
      </Board>
    </Toy>
  );
}
