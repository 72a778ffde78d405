import { msg, plural } from '@lingui/core/macro';
import type { FramesInput } from '../../../../rules/questions/kinds/build/frames';
import { sum } from '../../../../rules/questions/whole-numbers';
import { useFollow } from '../../../kit/use-follow';
import { indexes, type Size } from '../../figures/parts/drawing';
import { useCarry } from '../toys/carry';
import { ToyButton } from '../toys/controls';
import { Cue } from '../toys/cue';
import { sweep, type ToyProps, useMoves } from '../toys/hands';
import { Counter, Placed, Sample } from '../toys/pieces';
import { Art, Board, Toy } from '../toys/toy';

/** The rim of a frame, as a share of a cell. */
const RIM = 0.1;

/** Two frames lie side by side or one under the other, whichever makes the cells larger. */
function layOut(frames: number, { width, height }: Size) {
  const [long, short] = [5 + 3 * RIM, 2 + 3 * RIM];
  const cellIn = (across: number) => Math.min(width / across / long, (height * across) / frames / short, 88);
  const across = cellIn(frames) > cellIn(1) ? frames : 1;
  const cell = cellIn(across);
  const cornerOf = (frame: number) => ({
    x: width / 2 + ((frame % across) - across / 2) * long * cell + 1.5 * RIM * cell,
    y: height / 2 + (Math.floor(frame / across) - frames / across / 2) * short * cell + 1.5 * RIM * cell,
  });
  const middleOf = (place: number) => {
    const { x, y } = cornerOf(Math.floor(place / 10));
    return { x: x + ((place % 5) + 0.5) * cell, y: y + (place % 10 < 5 ? 0.5 : 1.5) * cell };
  };
  return { cell, cornerOf, middleOf };
}

function inWords(cells: readonly number[]) {
  const [first, second] = [sum(cells.slice(0, 10)), sum(cells.slice(10))];
  return cells.length > 10
    ? msg`The first frame has ${plural(first, { one: '# counter', other: '# counters' })}, and the second has ${second}.`
    : msg`The frame has ${plural(first, { one: '# counter', other: '# counters' })}.`;
}

export function Frames({ input, response: cells, onChange }: ToyProps<FramesInput, number[]>) {
  const [make, follow] = [useMoves(cells, onChange), useFollow()];
  const { carry, inHand } = useCarry();
  const { start, asks } = input;
  /** Where only the added counters count, the first ones stay. Where only those taken do, no new cell fills. */
  const isFree = (place: number) => (asks === 'added' ? place >= start : asks === 'all' || place < start);
  const free = indexes(cells.length).filter(isFree);
  const [firstEmpty, lastFull] = [
    free.find((place) => !cells[place]),
    free.filter((place) => cells[place]).at(-1),
  ];
  const set = (place: number | undefined, to: 0 | 1) =>
    make(to ? 'putDown' : 'pickUp', (now) => now.map((was, at) => (at === place && isFree(at) ? to : was)));
  const isAdded = (place: number) => start > 0 && sum(cells.slice(0, place)) >= start;

  function press(event: PointerEvent, place: number, radius: number) {
    if (!cells[place])
      return follow(
        event,
        sweep((crossed) => set(crossed, 1)),
      );
    if (!isFree(place)) return;
    carry(event, {
      picture: <Counter radius={radius} second={isAdded(place)} />,
      tap: () => set(place, 0),
      drop(to) {
        if (to !== undefined && (cells[to] || !isFree(to))) return;
        set(place, 0);
        set(to, 1);
      },
    });
  }

  function frames(size: Size) {
    const { cell, cornerOf, middleOf } = layOut(cells.length / 10, size);
    const [rim, radius] = [RIM * cell, cell * 0.35];
    const untouched = cells.every((full, place) => full === Number(place < start));
    // Where the child must decide between adding and taking away, no paw tells which.
    const cued = asks === 'taken' ? lastFull : start === 0 || asks === 'added' ? firstEmpty : undefined;
    return (
      <>
        <Art>
          {indexes(cells.length / 10).map((frame) => {
            const { x, y } = cornerOf(frame);
            return (
              <rect
                key={frame}
                class="wood"
                x={x - rim}
                y={y - rim}
                width={5 * cell + 2 * rim}
                height={2 * cell + 2 * rim}
                rx={cell / 4}
              />
            );
          })}
          {cells.map((full, place) => {
            const { x, y } = middleOf(place);
            return (
              <g key={place} data-place={place} onPointerDown={(event) => press(event, place, radius)}>
                <rect class="clear" x={x - cell / 2} y={y - cell / 2} width={cell} height={cell} />
                <rect
                  class="hollow"
                  x={x - cell * 0.46}
                  y={y - cell * 0.46}
                  width={cell * 0.92}
                  height={cell * 0.92}
                  rx={cell / 6}
                />
                {place < start && !full && <circle class="was-here" cx={x} cy={y} r={radius * 0.9} />}
                {full > 0 && (
                  <Placed x={x} y={y - 1}>
                    <Counter radius={radius} second={isAdded(place)} />
                  </Placed>
                )}
              </g>
            );
          })}
        </Art>
        {onChange && untouched && cued !== undefined && <Cue at={middleOf(cued)} />}
      </>
    );
  }

  const spare = <Counter radius={17} second={start > 0 && asks !== 'taken'} />;
  const grab = (event: PointerEvent) => carry(event, { picture: spare, drop: (place) => set(place, 1) });
  const controls = (
    <>
      <ToyButton
        icon="toys/minus"
        label={msg`Take away a counter`}
        testId="fewer-counters"
        can={lastFull !== undefined}
        onPress={() => set(lastFull, 0)}
      />
      <ToyButton
        icon="menu/plus"
        label={msg`Add a counter`}
        testId="more-counters"
        can={firstEmpty !== undefined}
        onPress={() => set(firstEmpty, 1)}
        onGrab={grab}
      >
        <Sample>{spare}</Sample>
      </ToyButton>
    </>
  );
  return (
    <Toy
      name="frames"
      sideButtons={cells.length > 10}
      label={msg`Counters in ten frames.`}
      state={inWords(cells)}
      controls={onChange && controls}
    >
      <Board data-frames={cells.length / 10}>{frames}</Board>
      {inHand}
    </Toy>
  );
}
