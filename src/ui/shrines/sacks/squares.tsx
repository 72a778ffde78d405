import { msg, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { spoken } from '../../../app/language/words';
import type { Point } from '../../../rules/point';
import { squareUnder } from '../../../rules/shrines/sacks/aim';
import { holds, isSoil, squaresOf, wholeOf, type Field } from '../../../rules/shrines/sacks/field';
import { squarePiece, type Plan } from '../../../rules/shrines/sacks/plan';
import { describeBed, placeOf } from '../../../rules/shrines/sacks/words';

interface Props {
  field: Field;
  plan: Plan;
  disabled: boolean;
  onFocus: (square: Point) => void;
  /** Only from a keyboard or a screen reader. A finger's press is aimed first. */
  onPress: (square: Point) => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A button for each square. Together they are one tab stop. */
export function Squares({ field, plan, disabled, onFocus, onPress }: Props) {
  const [stop, setStop] = useState(0);

  function labelOf(square: Point): string {
    const place = placeOf(square);
    const bed = plan.beds.find((each) => holds(each, square));
    if (bed) return spoken([msg`In a bed at ${place}.`, describeBed(field, bed)]);
    return spoken(isSoil(field, square) ? msg`Soil at ${place}` : msg`Water at ${place}`);
  }

  function move(event: KeyboardEvent, { x, y }: Point) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = squareUnder(field, { x: x + step[0], y: y + step[1] });
    const grid = (event.currentTarget as HTMLElement).parentElement;
    grid?.querySelector<HTMLElement>(`[data-piece=${squarePiece(to)}]`)?.focus();
  }

  return (
    <div class="sacks-squares" role="group" aria-label={t`The field. Arrow keys move between its squares.`}>
      {squaresOf(wholeOf(field)).map((square, index) => (
        <button
          key={index}
          type="button"
          data-piece={squarePiece(square)}
          aria-label={labelOf(square)}
          tabIndex={index === stop ? 0 : -1}
          disabled={disabled}
          onKeyDown={(event) => move(event, square)}
          onFocus={() => {
            setStop(index);
            onFocus(square);
          }}
          onClick={({ detail }) => detail === 0 && onPress(square)}
        />
      ))}
    </div>
  );
}
