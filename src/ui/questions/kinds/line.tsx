import { msg } from '@lingui/core/macro';
import { useFollow } from '../../kit/use-follow';
import { useWords } from '../../kit/use-words';
import './line/line.css';
import { stopAt, Track } from './line/track';
import { lineInWords, markerInWords } from './line/words';
import type { AnswerProps } from './props';
import { ToyButton } from './toys/controls';
import { clamp, onBoard, useMoves } from './toys/hands';
import { onSliderKey } from './toys/slider';
import { Board, Toy } from './toys/toy';

export function LineAnswer({ input, response: stop, onChange }: AnswerProps<'line'>) {
  const [make, follow] = [useMoves(stop, onChange), useFollow()];
  const { shown, spoken } = useWords();
  const { start = 0, lastStop } = input;
  const step = (by: number) => make('notch', (now) => clamp((now ?? start) + by, 0, lastStop));

  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const local = onBoard(press);
    follow(press, { move: (point) => make('notch', () => stopAt(input, { width, height }, local(point).x)) });
  }

  const slider = onChange && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Marker`),
    'aria-valuemin': 0,
    'aria-valuemax': lastStop,
    'aria-valuenow': stop ?? start,
    'aria-valuetext': spoken(markerInWords(input, stop)),
    onPointerDown: grab,
    onKeyDown: onSliderKey(step),
  };
  const controls = onChange && (
    <>
      <ToyButton
        icon="toys/left"
        label={msg`Move left`}
        testId="move-left"
        can={stop !== 0}
        onPress={() => step(-1)}
      />
      <ToyButton
        icon="toys/right"
        label={msg`Move right`}
        testId="move-right"
        can={stop !== lastStop}
        onPress={() => step(1)}
      />
    </>
  );
  return (
    <Toy name="line" label={lineInWords(input)} state={markerInWords(input, stop)} controls={controls}>
      <Board {...slider}>
        {(size) => <Track input={input} stop={stop} size={size} live={Boolean(onChange)} />}
      </Board>
    </Toy>
  );
}
