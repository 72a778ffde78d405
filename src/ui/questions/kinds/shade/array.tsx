import { msg, plural } from '@lingui/core/macro';
import type { ArrayInput, Sides } from '../../../../rules/questions/kinds/shade/array';
import { Sprite } from '../../../kit/sprite';
import { useFollow } from '../../../kit/use-follow';
import { indexes, moveTo, type Size } from '../../figures/parts/drawing';
import { Stepper } from '../toys/controls';
import { Cue } from '../toys/cue';
import { clamp, onBoard, type ToyProps, useMoves } from '../toys/hands';
import { Counter, Placed } from '../toys/pieces';
import { px } from '../toys/px';
import { Art, Board, Toy, useKept } from '../toys/toy';

/** For the two counts, at the left and on top. */
const MARGIN = 28;
const RIM = 5;

function layOut(across: number, down: number, { width, height }: Size) {
  const cell = Math.min((width - MARGIN - 3 * RIM) / across, (height - MARGIN - 3 * RIM) / down, 44);
  const corner = (room: number, cells: number) => (room + MARGIN - cells * cell) / 2;
  return { cell, x: corner(width, across), y: corner(height, down) };
}

function inWords({ rows, columns }: Sides) {
  if (rows === 0) return msg`The board is empty.`;
  return msg`The array has ${plural(rows, { one: '# row', other: '# rows' })} of ${columns}.`;
}

export function ArrayBoard({ input, response, onChange }: ToyProps<ArrayInput, Sides>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const { rows, columns } = response;
  const rowsAreSet = input.asks === 'columns';
  // A still picture needs no empty holes.
  const [across, down] = useKept(onChange)
    ? [input.size, rowsAreSet ? rows : input.size]
    : [columns || 1, rows || 1];
  const stretch = (sides: Sides) =>
    make('notch', () => ({
      rows: rowsAreSet ? rows : clamp(sides.rows, 1, input.size),
      columns: clamp(sides.columns, 1, input.size),
    }));

  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [local, { cell, x, y }] = [onBoard(press), layOut(across, down, { width, height })];
    follow(press, {
      move(point) {
        const at = local(point);
        stretch({ rows: Math.ceil((at.y - y) / cell), columns: Math.ceil((at.x - x) / cell) });
      },
    });
  }

  function draw(size: Size) {
    const { cell, x, y } = layOut(across, down, size);
    const middleOf = (index: number, perRow: number) => ({
      x: ((index % perRow) + 0.5) * cell,
      y: (Math.floor(index / perRow) + 0.5) * cell,
    });
    const holes = indexes(across * down).map((hole) => middleOf(hole, across));
    return (
      <div aria-hidden="true">
        <Art>
          <g class="handle" transform={moveTo(x, y)}>
            <rect
              class="wood"
              data-testid="pegboard"
              x={-RIM}
              y={-RIM}
              width={across * cell + 2 * RIM}
              height={down * cell + 2 * RIM}
              rx={10}
            />
            <path
              class="holes"
              d={holes.map((hole) => `M${hole.x} ${hole.y}h0`).join('')}
              stroke-width={cell / 4}
            />
            {columns > 0 && (
              <rect
                class="white"
                width={columns * cell}
                height={rows * cell}
                rx={cell / 4}
                stroke-width={2}
              />
            )}
            {indexes(rows * columns).map((index) => (
              <Placed
                key={`${Math.floor(index / columns)} ${index % columns}`}
                {...middleOf(index, columns)}
                from={{ x: 0, y: 0 }}
              >
                <Counter radius={cell * 0.37} second={Boolean(onChange) && index === rows * columns - 1} />
              </Placed>
            ))}
            {onChange && columns === 0 && (
              <Placed x={cell / 2} y={cell / 2}>
                <circle class="was-here white" r={cell * 0.4} />
              </Placed>
            )}
          </g>
        </Art>
        {rows > 0 && (
          <span class="toy-label tag" style={px({ left: x - RIM - MARGIN / 2, top: y + (rows * cell) / 2 })}>
            {rows}
          </span>
        )}
        {columns > 0 && (
          <span
            class="toy-label tag"
            style={px({ left: x + (columns * cell) / 2, top: y - RIM - MARGIN / 2 })}
          >
            {columns}
          </span>
        )}
        {onChange && columns === 0 && (
          <Cue at={{ x: x + cell / 2, y: y + cell / 2 }} by={{ x: 2.5 * cell, y: 1.5 * cell }} />
        )}
      </div>
    );
  }

  const controls = (
    <>
      {!rowsAreSet && (
        <Stepper
          name="rows"
          labels={[msg`Take away a row`, msg`Add a row`]}
          value={rows}
          range={[1, input.size]}
          onStep={(by) => stretch({ rows: rows + by, columns })}
        >
          <Sprite name="toys/rows" />
        </Stepper>
      )}
      <Stepper
        name="columns"
        labels={[msg`Take away a column`, msg`Add a column`]}
        value={columns}
        range={[1, input.size]}
        onStep={(by) => stretch({ rows, columns: columns + by })}
      >
        <Sprite name="toys/columns" />
      </Stepper>
    </>
  );
  return (
    <Toy
      name="array"
      sideButtons
      label={msg`A board for an array.`}
      state={inWords(response)}
      controls={onChange && controls}
    >
      <Board onPointerDown={onChange && grab}>{draw}</Board>
    </Toy>
  );
}
