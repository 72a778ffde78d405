import { msg } from '@lingui/core/macro';
import { angle, dot, type Mark, segment } from '../../../../rules/questions/figures/plane';
import { heading, type Spot, toward } from '../../../../rules/questions/geometry';
import type { Measuring } from '../../../../rules/questions/kinds/measure/measuring';
import {
  armInWords,
  MOST_TURN,
  opensLeft,
  type ProtractorInput,
  stepOf,
} from '../../../../rules/questions/kinds/measure/protractor';
import { roundTo } from '../../../../rules/questions/whole-numbers';
import { TAP_PX } from '../../../kit/use-drag';
import { useFollow } from '../../../kit/use-follow';
import { useWords } from '../../../kit/use-words';
import { moveTo, type Size } from '../../figures/parts/drawing';
import { Sketches } from '../../figures/plane';
import { Protractor } from '../../figures/plane/protractor';
import { sketchOf } from '../../figures/plane/sketch';
import { Stepper, ToyButton } from '../toys/controls';
import { Cue } from '../toys/cue';
import { clamp, onBoard, type ToyProps, useMoves } from '../toys/hands';
import { onSliderKey } from '../toys/slider';
import { Art, Board, Toy } from '../toys/toy';
import './measure.css';

const VERTEX: Spot = [0, 0];
/** In radii. */
const ARM = 1.1;
/** A smaller protractor is this one shrunk, so that its numbers never run together. */
const LEAST_RADIUS = 125;

function layOut({ task }: ProtractorInput, { width, height }: Size) {
  const below = task === 'read' ? 0.5 : 0.12;
  const radius = Math.min(width / 2 / ARM, height / (ARM + below)) - 3;
  return { radius, x: width / 2, y: (height + radius * (ARM - below)) / 2 };
}

export function ProtractorToy({ input, response, onChange }: ToyProps<ProtractorInput, Measuring>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const { shown, spoken } = useWords();
  const [{ base, arm, task }, { tool, amount }] = [input, response];
  const [reads, way, step] = [task === 'read', opensLeft(input) ? 1 : -1, stepOf(input)];
  const arms = [base, reads ? arm : base + way * amount] as const;
  const crossings = arms.map((each) => armInWords(each - tool));

  /** The heading of what moves: the protractor, or the second arm. */
  const moving = (now: Measuring) => (reads ? now.tool : base + way * now.amount);
  const turn = (to: (now: number) => number) =>
    make('notch', (now) => {
      const next = roundTo(to(moving(now)), step);
      return reads
        ? { ...now, tool: clamp(next, -MOST_TURN, MOST_TURN) }
        : { ...now, amount: clamp(way * (next - base), 0, 180) };
    });
  const stepRight = (by: number) => turn((now) => now - by * step);
  /** The first step is from a right angle. */
  const answer = (by: number) =>
    make('notch', (now) => ({ ...now, amount: now.amount ? now.amount + by * step : 90 }));

  /** A drag turns the protractor, and a tap brings its nearer end there. The arm goes to the finger. */
  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [middle, local] = [layOut(input, { width, height }), onBoard(press)];
    const headingAt = (point: { x: number; y: number }) => {
      const { x, y } = local(point);
      return ((heading(VERTEX, [x - middle.x, middle.y - y]) + 450) % 360) - 90;
    };
    if (!reads) return follow(press, { move: (point) => turn(() => headingAt(point)) });
    const first = headingAt({ x: press.clientX, y: press.clientY });
    let slid = false;
    follow(press, {
      move(point) {
        slid ||= Math.hypot(point.x - press.clientX, point.y - press.clientY) > TAP_PX;
        if (slid) turn(() => tool + headingAt(point) - first);
      },
      end: (point) => point && !slid && turn(() => (first < 90 ? first : first - 180)),
    });
  }

  function table(size: Size) {
    const { radius, x, y } = layOut(input, size);
    const drawn = Math.max(radius, LEAST_RADIUS);
    const [first, second] = [toward(VERTEX, arms[0], ARM), toward(VERTEX, arms[1], ARM)];
    const marks = [
      ...(arms[0] === arms[1] ? [] : [angle(first, VERTEX, second)]),
      segment(VERTEX, first, { is: 'ray' }),
      segment(VERTEX, second, { is: 'ray', bold: !reads }),
      dot(VERTEX),
    ] as Mark<string>[];
    return (
      <>
        <Art>
          <g class="figure plane measuring" transform={`${moveTo(x, y)} scale(${radius / drawn})`}>
            <g class="placed" style={{ transform: `rotate(${-tool}deg)` }}>
              <Protractor radius={drawn} />
            </g>
            <Sketches sketches={marks.map((mark) => sketchOf(mark, drawn))} />
          </g>
        </Art>
        {onChange && tool === 0 && amount === 0 && (
          <Cue at={{ x: x + way * radius * 0.9, y }} by={{ x: -way * 12, y: -50 }} />
        )}
      </>
    );
  }

  const slider = onChange && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': shown(reads ? msg`Protractor` : msg`The arm that moves`),
    'aria-valuemin': reads ? -MOST_TURN : -180,
    'aria-valuemax': reads ? MOST_TURN : 0,
    'aria-valuenow': -moving(response),
    'aria-valuetext': spoken(crossings),
    onPointerDown: grab,
    onKeyDown: onSliderKey(stepRight),
  };
  const controls = (
    <>
      <div class="tool-buttons">
        <ToyButton
          icon="toys/left"
          label={msg`Move left`}
          testId="move-left"
          can={moving(response) < (reads ? MOST_TURN : 180)}
          onPress={() => stepRight(-1)}
        />
        <ToyButton
          icon="toys/right"
          label={msg`Move right`}
          testId="move-right"
          can={moving(response) > (reads ? -MOST_TURN : 0)}
          onPress={() => stepRight(1)}
        />
      </div>
      {reads && (
        <Stepper
          name="degrees"
          labels={[msg`Lower my answer`, msg`Raise my answer`]}
          value={amount || 90}
          range={[step, 180]}
          onStep={answer}
          cue={tool !== 0 && amount === 0 && <Cue />}
        >
          <b class="measured">{amount ? `${amount}°` : '?'}</b>
        </Stepper>
      )}
    </>
  );
  return (
    <Toy
      name="protractor"
      sideButtons
      label={msg`An angle under a protractor.`}
      state={[crossings, reads && amount > 0 ? msg`Your answer is ${amount}.` : []]}
      controls={onChange && controls}
    >
      <Board {...slider}>{table}</Board>
      {!onChange && amount > 0 && <b class="measured">{amount}°</b>}
    </Toy>
  );
}
