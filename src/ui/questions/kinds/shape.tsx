import { msg } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { cornerAt, isSameSpot, type Spot } from '../../../rules/questions/geometry';
import { type Band, hooked, isClosed, shifted, turnsOf } from '../../../rules/questions/kinds/shape/band';
import { useFollow } from '../../kit/use-follow';
import { useWords } from '../../kit/use-words';
import type { AnswerProps } from './props';
import { layOut, Pegboard } from './shape/pegboard';
import './shape/shape.css';
import { bandInWords, boardInWords } from './shape/words';
import { Arrows, onArrowKey } from './toys/arrows';
import { ToyButton } from './toys/controls';
import { clamp, onBoard, useMoves } from './toys/hands';
import { Board, Toy } from './toys/toy';

export function ShapeAnswer({ input, response: band, onChange }: AnswerProps<'shape'>) {
  const [make, follow] = [useMoves(band, onChange), useFollow()];
  const { shown } = useWords();
  /** The peg that the buttons and keys are at, once they are used. */
  const [ring, setRing] = useState<Spot>();
  const { size, draws } = input;
  const nearest = ([x, y]: Spot): Spot => [
    clamp(Math.round(x), 0, size[0]),
    clamp(Math.round(y), 0, size[1]),
  ];
  const [x, y] = ring ?? band.at(-1) ?? [0, 0];

  /** A straight band has two pegs, so a third starts it afresh. */
  const hook = (now: Band, peg: Spot) => (draws && now.length > 1 ? [peg] : hooked(now, peg));
  const step = ([right, up]: Spot) => setRing(nearest([x + right, y + up]));
  const takeBack = () => make('pickUp', (now) => now.slice(0, -1));
  function hookAtRing() {
    setRing([x, y]);
    make('putDown', (now) => hook(now, [x, y]));
  }

  function dragged(trail: Spot[]): Band {
    const [first, last] = [nearest(cornerAt(trail, 0)), nearest(cornerAt(trail, -1))];
    if (draws) return isSameSpot(first, last) ? hook(band, first) : [first, last];
    if (isClosed(band)) return shifted(hooked(band, first), first, last);
    return turnsOf(trail)
      .map(nearest)
      .reduce((now, peg) => (isClosed(now) ? now : hooked(now, peg)), band);
  }

  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [local, { cell, left, bottom }] = [onBoard(press), layOut(size, { width, height })];
    const trail: Spot[] = [];
    setRing(undefined);
    follow(press, {
      move(point) {
        const at = local(point);
        trail.push([(at.x - left) / cell, (bottom - at.y) / cell]);
        const next = dragged(trail);
        make(isClosed(next) && !isClosed(band) ? 'pop' : 'notch', () => next);
      },
    });
  }

  const hands = onChange && {
    role: 'application' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Pegs. The arrow keys move the ring, and Space hooks the band there.`),
    onPointerDown: grab,
    onKeyDown: onArrowKey(step, { ' ': hookAtRing, Backspace: takeBack }),
  };
  const controls = onChange && (
    <>
      <Arrows can={([right, up]) => !isSameSpot(nearest([x + right, y + up]), [x, y])} onStep={step} />
      <ToyButton
        icon="toys/peg"
        label={msg`Hook the band here`}
        testId="hook"
        can
        once
        onPress={hookAtRing}
      />
      <ToyButton
        icon="toys/take-back"
        label={msg`Unhook the last peg`}
        testId="take-back"
        can={band.length > 0}
        onPress={takeBack}
      />
    </>
  );
  return (
    <Toy
      name="pegs"
      sideButtons
      label={boardInWords(input)}
      state={bandInWords(band, ring)}
      controls={controls}
    >
      <Board {...hands}>
        {(room) => <Pegboard {...{ input, band, room }} ring={onChange && ring} live={Boolean(onChange)} />}
      </Board>
    </Toy>
  );
}
