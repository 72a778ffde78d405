import { msg, plural } from '@lingui/core/macro';
import { type PartsInput, type Shading, shading } from '../../../../rules/questions/kinds/shade/parts';
import { placeAt, useFollow } from '../../../kit/use-follow';
import { indexes, moveTo, type Size } from '../../figures/parts/drawing';
import { GridLines } from '../../figures/parts/grid-lines';
import { Stepper } from '../toys/controls';
import { Cue } from '../toys/cue';
import { clamp, type ToyProps, useMoves } from '../toys/hands';
import { Block, Sample } from '../toys/pieces';
import { Art, Board, Toy } from '../toys/toy';
import { Crust } from './crust';
import { CRUST, squares } from './outlines';

function inWords(count: number) {
  const [columns, cells] = [Math.floor(count / 10), count % 10];
  return msg`${plural(columns, { one: '# full column', other: '# full columns' })} and ${plural(cells, { one: '# square', other: '# squares' })} are shaded.`;
}

/** Hundred grids. They fill a column at a time from the left, as far as the square that is touched. */
export function Grids({ input, response, onChange }: ToyProps<PartsInput, Shading>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const { wholes, start } = input;
  const [count, all] = [response.shaded.length, 100 * wholes];
  const fill = (cells: number) => make('notch', () => shading(clamp(cells, 0, all), 100));
  const press = (event: PointerEvent) =>
    follow(event, {
      move(point) {
        const cell = placeAt(point);
        if (cell !== undefined) fill(cell + 1);
      },
    });

  function draw(size: Size) {
    const { side: room, middles } = squares(wholes, size);
    const side = room - 2 * CRUST - 6;
    const [unit, square] = [side / 10, { width: side, height: side }];
    const corners = middles.map(({ x, y }) => ({ x: x - side / 2, y: y - side / 2 }));
    const paintOf = (cell: number) => {
      if (cell >= count) return cell < start ? 'faded' : 'white';
      return start > 0 && cell >= start ? 'second' : 'first';
    };
    const [first] = corners;
    return (
      <>
        <Art>
          {corners.map(({ x, y }, whole) => (
            <g key={whole} transform={moveTo(x, y)} onPointerDown={press}>
              <Crust outline={`M0 0h${side}v${side}H0z`} />
              {indexes(100).map((index) => (
                <rect
                  key={index}
                  class={`part clear ${paintOf(100 * whole + index)}`}
                  data-place={100 * whole + index}
                  x={Math.floor(index / 10) * unit}
                  y={(index % 10) * unit}
                  width={unit}
                  height={unit}
                />
              ))}
              <GridLines class="outline grooves" {...square} columns={1} rows={10} />
              <GridLines class="outline tenths" {...square} columns={10} rows={1} />
              <rect class="outline" {...square} rx={3} />
            </g>
          ))}
        </Art>
        {onChange && count === start && first && (
          <Cue at={{ x: first.x + unit / 2, y: first.y + unit / 2 }} by={{ x: unit, y: 4 * unit }} />
        )}
      </>
    );
  }

  const controls = (
    <>
      <Stepper
        name="columns"
        labels={[msg`Rub out a column`, msg`Shade a column`]}
        value={count}
        range={[9, all - 9]}
        onStep={(by) => fill(count + 10 * by)}
      >
        <Sample>
          <Block worth={10} unit={4.2} />
        </Sample>
      </Stepper>
      <Stepper
        name="squares"
        labels={[msg`Rub out a square`, msg`Shade a square`]}
        value={count}
        range={[0, all]}
        onStep={(by) => fill(count + by)}
      >
        <Sample>
          <rect class="first" x={-6} y={-6} width={12} height={12} rx={2} stroke-width={2} />
        </Sample>
      </Stepper>
    </>
  );
  const label = msg`${plural(wholes, { one: '# grid', other: '# grids' })} of 100 squares, in columns of 10.`;
  return (
    <Toy
      name="grid"
      sideButtons={wholes === 1}
      label={label}
      state={inWords(count)}
      controls={onChange && controls}
    >
      <Board>{draw}</Board>
    </Toy>
  );
}
