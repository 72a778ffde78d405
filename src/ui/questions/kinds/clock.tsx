import { msg } from '@lingui/core/macro';
import type { Point } from '../../../rules/point';
import { clockInWords } from '../../../rules/questions/figures/clock';
import { type Hand, turned } from '../../../rules/questions/kinds/clock';
import { onTheDial } from '../../../rules/questions/value';
import { useFollow } from '../../kit/use-follow';
import { around, ClockFace, FACE, HandArt } from '../figures/measures/clock';
import { moveTo, type Size } from '../figures/parts/drawing';
import './clock.css';
import type { AnswerProps } from './props';
import { Stepper } from './toys/controls';
import { Cue } from './toys/cue';
import { onBoard, useMoves } from './toys/hands';
import { Sample } from './toys/pieces';
import { Art, Board, Toy } from './toys/toy';

const LABELS = {
  hour: [msg`Short hand back`, msg`Short hand forward`],
  minute: [msg`Long hand back`, msg`Long hand forward`],
} as const;

const zoomFor = ({ width, height }: Size) => Math.min(width, height) / (2 * FACE + 4);

/** The hand whose tip is nearer. The point is on the face, around 0, 0. */
function handAt({ x, y }: Point, time: number): Hand {
  const distanceTo = (tip: Point) => Math.hypot(x - tip.x, y - tip.y);
  return distanceTo(around(time / 720, 28)) < distanceTo(around(time / 60, 54)) ? 'hour' : 'minute';
}

export function ClockAnswer({ input, response: time, onChange }: AnswerProps<'clock'>) {
  const [make, follow] = [useMoves(time, onChange), useFollow()];

  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [local, zoom] = [onBoard(press), zoomFor({ width, height })];
    let hand: Hand | undefined;
    follow(press, {
      move(point) {
        const [x, y] = [(local(point).x - width / 2) / zoom, (local(point).y - height / 2) / zoom];
        if (!hand && Math.hypot(x, y) > FACE) return;
        const held = (hand ??= handAt({ x, y }, time));
        // Near the pin, the least wobble would spin the hand.
        if (Math.hypot(x, y) > 10)
          make('notch', (now) => turned(input, now, held, Math.atan2(x, -y) / (2 * Math.PI)));
      },
    });
  }

  function face(size: Size) {
    const [zoom, x, y] = [zoomFor(size), size.width / 2, size.height / 2];
    const tip = around(time / 60, 56 * zoom);
    return (
      <>
        <Art>
          <g class="figure" transform={`${moveTo(x, y)} scale(${zoom})`}>
            <ClockFace time={time} />
          </g>
        </Art>
        {onChange && time === input.start && (
          <Cue at={{ x: x + tip.x, y: y + tip.y }} by={around(time / 60 + 0.3, 40)} />
        )}
      </>
    );
  }

  const controls = (['hour', 'minute'] as const).map((hand) => (
    <Stepper
      key={hand}
      name={`${hand}s`}
      labels={[...LABELS[hand]]}
      value={time}
      range={[-Infinity, Infinity]}
      onStep={(by) => make('notch', (now) => onTheDial(now + by * (hand === 'hour' ? 60 : input.step)))}
    >
      <Sample>
        <g class="figure" transform={`rotate(40) scale(0.72) ${moveTo(0, hand === 'hour' ? 16 : 28)}`}>
          <HandArt hand={hand} />
        </g>
      </Sample>
    </Stepper>
  ));
  return (
    <Toy
      name="clock"
      label={msg`A clock to set.`}
      state={clockInWords({ time })}
      controls={onChange && controls}
      sideButtons
    >
      <Board onPointerDown={onChange && grab}>{face}</Board>
    </Toy>
  );
}
