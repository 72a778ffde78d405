import { msg } from '@lingui/core/macro';
import { rayInWords } from '../../../rules/questions/figures/ray';
import { numberAt } from '../../../rules/questions/kinds/line';
import type { DrawnRay } from '../../../rules/questions/kinds/ray';
import { useFollow } from '../../kit/use-follow';
import { useWords } from '../../kit/use-words';
import { RayArt } from '../figures/parts/ray';
import './line/line.css';
import { stopAt, Track } from './line/track';
import { lineInWords, markerInWords } from './line/words';
import type { AnswerProps } from './props';
import { ToyButton } from './toys/controls';
import { clamp, onBoard, useMoves } from './toys/hands';
import { onSliderKey } from './toys/slider';
import { Board, Toy } from './toys/toy';

const BLANK: DrawnRay = { stop: 0, way: 0, closed: false };
/** A finger that moves less than this is tapping. */
const SWIPE_PX = 24;

export function RayAnswer({ input: { line }, response: drawn, onChange }: AnswerProps<'ray'>) {
  const [make, follow] = [useMoves(drawn, onChange), useFollow()];
  const { shown, spoken } = useWords();
  const change = (to: (now: DrawnRay) => Partial<DrawnRay>) =>
    make('notch', (now) => ({ ...(now ?? BLANK), ...to(now ?? BLANK) }));
  const step = (by: number) => change(({ stop }) => ({ stop: clamp(stop + by, 0, line.lastStop) }));
  const point = (way: number) => change(() => ({ way }));
  const fill = () => change(({ closed }) => ({ closed: !closed }));

  /** A press places the dot, and a swipe from there draws the arrow. A tap on the dot fills or opens it. */
  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const stop = stopAt(line, { width, height }, onBoard(press)({ x: press.clientX, y: 0 }).x);
    let isTap = true;
    follow(press, {
      move({ x }) {
        isTap &&= Math.abs(x - press.clientX) < SWIPE_PX;
        change(({ way }) => ({ stop, way: isTap ? way : Math.sign(x - press.clientX) }));
      },
      end: (lifted) => lifted && isTap && stop === drawn?.stop && fill(),
    });
  }

  const state = drawn ? rayInWords(numberAt(line, drawn.stop), drawn) : markerInWords(line, null);
  const slider = onChange && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Marker`),
    'aria-valuemin': 0,
    'aria-valuemax': line.lastStop,
    'aria-valuenow': drawn?.stop ?? 0,
    'aria-valuetext': spoken(state),
    onPointerDown: grab,
    onKeyDown: onSliderKey(step),
  };
  const buttons = [
    ['left', 'move-left', msg`Move left`, drawn?.stop !== 0, () => step(-1)],
    ['right', 'move-right', msg`Move right`, drawn?.stop !== line.lastStop, () => step(1)],
    ['ray-left', 'point-left', msg`Point the arrow left`, true, () => point(-1)],
    ['dot', 'fill-dot', drawn?.closed ? msg`Open the dot` : msg`Fill the dot`, true, fill],
    ['ray-right', 'point-right', msg`Point the arrow right`, true, () => point(1)],
  ] as const;
  const controls =
    onChange &&
    buttons.map(([icon, testId, label, can, onPress]) => (
      <ToyButton
        key={icon}
        icon={`toys/${icon}`}
        once={!testId.startsWith('move-') || undefined}
        {...{ testId, label, can, onPress }}
      />
    ));
  return (
    <Toy name="ray" label={lineInWords(line)} state={state} controls={controls}>
      <Board {...slider}>
        {(size) => (
          <Track input={line} stop={drawn?.stop ?? null} size={size} live={Boolean(onChange)}>
            {(x, y) =>
              drawn && (
                <g class="figure">
                  <RayArt
                    {...{ x, y }}
                    closed={drawn.closed}
                    end={drawn.way === 0 ? undefined : drawn.way > 0 ? size.width - 4 : 4}
                  />
                </g>
              )
            }
          </Track>
        )}
      </Board>
    </Toy>
  );
}
