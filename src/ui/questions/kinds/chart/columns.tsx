import { msg } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { worded } from '../../../../rules/questions/figure';
import {
  columnInWords,
  type Graph,
  graphInWords,
  graphTitle,
  withCounts,
} from '../../../../rules/questions/figures/graph';
import type { Spot } from '../../../../rules/questions/geometry';
import { stopNear } from '../../../../rules/questions/kinds/chart';
import { useFollow } from '../../../kit/use-follow';
import { useWords } from '../../../kit/use-words';
import { Columns, layOut, Stack } from '../../figures/data/columns';
import { moveTo, type Size } from '../../figures/parts/drawing';
import type { AnswerProps } from '../props';
import { Arrows, onArrowKey } from '../toys/arrows';
import { Cue } from '../toys/cue';
import { clamp, onBoard, useMoves } from '../toys/hands';
import { Art, Board, Toy } from '../toys/toy';

export function ColumnsToy({
  input,
  blank,
  response: counts,
  onChange,
}: AnswerProps<'chart'> & { blank: Graph }) {
  const [make, follow] = [useMoves(counts, onChange), useFollow()];
  const [chosen, choose] = useState(0);
  const { shown, language } = useWords();
  const made = withCounts(blank, counts);
  const graph = worded(made, language) as Graph<string>;
  const isStacked = graph.as === 'dots' || graph.as === 'pictures';
  const fitted = (room: Size) => layOut(graph, room, clamp(room.height / 10, 14, 20));
  const columnNear = (at: number) => clamp(at, 0, counts.length - 1);

  const raise = (column: number, to: (count: number) => number) =>
    make(isStacked ? 'putDown' : 'notch', (now) =>
      now.map((count, at) => (at === column ? stopNear(input, to(count)) : count)),
    );
  const step = ([right, up]: Spot) =>
    right ? choose(columnNear(chosen + right)) : raise(chosen, (count) => count + up * input.step);
  const can = ([right, up]: Spot) => {
    const count = counts[chosen] ?? 0;
    return right ? columnNear(chosen + right) !== chosen : stopNear(input, count + up * input.step) !== count;
  };

  /** A bar ends at the nearest line, and a stack at the piece under the finger. A tap on a stack's top piece takes it off. */
  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [local, { left, pitch, ground, unit }] = [onBoard(press), fitted({ width, height })];
    const first = { x: press.clientX, y: press.clientY };
    const column = columnNear(Math.floor((local(first).x - left) / pitch));
    const under = (point: typeof first) =>
      stopNear(input, (ground - local(point).y) / unit + (isStacked ? input.step / 2 : 0));
    let takesTop = isStacked && under(first) === counts[column];
    choose(column);
    follow(press, {
      move(point) {
        takesTop &&= under(point) === under(first);
        raise(column, () => under(point));
      },
      end: (point) => point && takesTop && raise(column, (count) => count - input.step),
    });
  }

  const hands = onChange && {
    role: 'application' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Graph. Left and right choose a column. Up and down change its height.`),
    onPointerDown: grab,
    onKeyDown: onArrowKey(step, {}),
  };
  return (
    <Toy
      name="chart"
      sideButtons
      label={onChange ? graphInWords(made) : graphTitle(made)}
      state={onChange ? columnInWords(made, chosen) : counts.map((_, at) => columnInWords(made, at))}
      controls={onChange && <Arrows can={can} onStep={step} />}
    >
      <Board {...hands}>
        {(room) => {
          const layout = fitted(room);
          const { left, pitch, ground, middleOf } = layout;
          return (
            <div aria-hidden="true">
              <Art>
                <g class="figure">
                  {onChange && (
                    <rect
                      class="chosen"
                      x={left + chosen * pitch}
                      width={pitch}
                      height={Math.max(0, ground)}
                      rx={8}
                    />
                  )}
                  {onChange &&
                    isStacked &&
                    graph.columns.map((column, at) => (
                      <g
                        key={at}
                        transform={moveTo(middleOf(at), ground)}
                        opacity={graph.as === 'dots' ? 0.1 : 0.2}
                      >
                        <Stack {...{ graph, layout }} column={{ ...column, count: graph.most }} />
                      </g>
                    ))}
                  <Columns {...{ graph, layout, language }} />
                </g>
              </Art>
              {onChange && !counts.some(Boolean) && (
                <Cue at={{ x: middleOf(0), y: ground - 8 }} by={{ x: 0, y: -ground / 3 }} />
              )}
            </div>
          );
        }}
      </Board>
    </Toy>
  );
}
