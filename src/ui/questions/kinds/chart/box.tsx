import { msg } from '@lingui/core/macro';
import { spreadInWords } from '../../../../rules/questions/figures/spreads';
import { ascending, BOX_MARKS, type BoxLine, stopNear } from '../../../../rules/questions/kinds/chart';
import { listOf } from '../../../../rules/words/math';
import { useFollow } from '../../../kit/use-follow';
import { useWords } from '../../../kit/use-words';
import { Axis, BoxPlot, scaleOf } from '../../figures/data/spreads';
import { moveTo } from '../../figures/parts/drawing';
import { Label } from '../../figures/parts/label';
import type { AnswerProps } from '../props';
import { onArrowKey } from '../toys/arrows';
import { ToyButton } from '../toys/controls';
import { Cue } from '../toys/cue';
import { onBoard, useMoves } from '../toys/hands';
import { Counter, Placed } from '../toys/pieces';
import { Art, Board, Toy } from '../toys/toy';

export function BoxToy({ input, line, response: marks, onChange }: AnswerProps<'chart'> & { line: BoxLine }) {
  const [make, follow] = [useMoves(marks, onChange), useFollow()];
  const { shown } = useWords();
  const { from, to } = line;
  const axis = { from, to, name: line.name && shown(line.name) };
  const [newest, isWhole] = [marks.at(-1), marks.length === BOX_MARKS];

  const step = (by: number) =>
    make('notch', (now) => [...now.slice(0, -1), stopNear(input, (now.at(-1) ?? from - by) + by)]);
  const add = () =>
    make('putDown', (now) => (isWhole ? now : [...now, stopNear(input, (now.at(-1) ?? from - 1) + 1)]));
  const takeBack = () => make('pickUp', (now) => now.slice(0, -1));

  /** A press takes the mark under it, or else a new one. With none left, it takes the nearest. */
  function grab(press: PointerEvent) {
    const [local, { valueAt }] = [
      onBoard(press),
      scaleOf(axis, (press.currentTarget as Element).clientWidth),
    ];
    const under = (x: number) => stopNear(input, valueAt(local({ x, y: 0 }).x));
    const gaps = marks.map((mark) => Math.abs(mark - under(press.clientX)));
    const held = gaps.lastIndexOf(isWhole ? Math.min(...gaps) : 0);
    const others = marks.filter((_, at) => at !== held);
    follow(press, { move: ({ x }) => make('notch', () => [...others, under(x)]) });
  }

  const hands = onChange && {
    role: 'application' as const,
    tabIndex: 0,
    'aria-label': shown(msg`Number line. The arrow keys move the newest mark, and Space adds a mark.`),
    onPointerDown: grab,
    onKeyDown: onArrowKey(([right, up]) => step(right + up), { ' ': add, Backspace: takeBack }),
  };
  const controls = onChange && (
    <>
      <ToyButton
        icon="toys/left"
        label={msg`Move left`}
        testId="move-left"
        can={newest !== from}
        onPress={() => step(-1)}
      />
      <ToyButton
        icon="toys/right"
        label={msg`Move right`}
        testId="move-right"
        can={newest !== to}
        onPress={() => step(1)}
      />
      <ToyButton icon="menu/plus" label={msg`Add a mark`} testId="add-mark" can={!isWhole} onPress={add} />
      <ToyButton
        icon="toys/take-back"
        label={msg`Take back the newest mark`}
        testId="take-back"
        can={marks.length > 0}
        onPress={takeBack}
      />
    </>
  );
  const places = listOf(marks);
  const placed = marks.length > 0 ? msg`Your marks are at ${places}.` : msg`You have placed no mark yet.`;
  return (
    <Toy
      name="chart"
      label={msg`A number line from ${from} to ${to}. Five marks make a box plot.`}
      state={isWhole ? spreadInWords({ values: ascending(marks), boxed: true }) : placed}
      controls={controls}
    >
      <Board {...hands}>
        {({ width, height }) => {
          const { xOf } = scaleOf(axis, width);
          const ground = Math.min(height - 50, height / 2 + 34);
          const tall = Math.max(12, Math.min(44, ground - 44));
          const y = ground - tall / 2 - 12;
          return (
            <div aria-hidden="true">
              <Art>
                <g class="figure" transform={moveTo(0, y)}>
                  {onChange && (
                    <rect class="chosen" y={-tall / 2 - 4} width={width} height={tall + 8} rx={10} />
                  )}
                  <path
                    class="thin dashed"
                    d={marks.map((mark) => `M${xOf(mark)} 0V${ground - y}`).join('')}
                  />
                  {isWhole && <BoxPlot xs={ascending(marks).map(xOf)} height={tall} />}
                  {onChange && newest !== undefined && (
                    <Label text={`${newest}`} x={xOf(newest)} y={-tall / 2 - 16} highlight />
                  )}
                  <g transform={moveTo(0, ground - y)}>
                    <Axis line={axis} width={width} />
                  </g>
                </g>
                {(onChange ? marks : []).map((mark, at) => (
                  <Placed key={`${at} ${mark}`} x={xOf(mark)} y={y} from={{ x: 0, y: -4 }}>
                    <Counter radius={8} second />
                  </Placed>
                ))}
              </Art>
              {onChange && newest === undefined && <Cue at={{ x: width / 2, y }} />}
            </div>
          );
        }}
      </Board>
    </Toy>
  );
}
