import { msg } from '@lingui/core/macro';
import type { Point } from '../../../../rules/point';
import { packed, type Place } from '../../../../rules/questions/figures/solid';
import { distance, rectangle, type Spot } from '../../../../rules/questions/geometry';
import { type BoxInput, LONGEST_EDGE } from '../../../../rules/questions/kinds/build/box';
import { Sprite } from '../../../kit/sprite';
import { useFollow } from '../../../kit/use-follow';
import { moveTo, type Size } from '../../figures/parts/drawing';
import { BACK, Faces, facesOf, outlineOf, seenAt } from '../../figures/solid/faces';
import { ToyButton } from '../toys/controls';
import { Cue } from '../toys/cue';
import { clamp, onBoard, type ToyProps, useMoves } from '../toys/hands';
import { px } from '../toys/px';
import { Art, Board, Toy, useKept } from '../toys/toy';

/** For the counts, which are also the handles. */
const MARGIN = 24;
/** The board shows at least this many cubes each way, and draws back as the box outgrows it. */
const LEAST_ROOM = 4;

/** Each edge grows along its `way`, and has its handle just `off` a corner that moves with it. */
const EDGES = [
  {
    name: 'length',
    way: [1, 0],
    corner: [1, 0, 0],
    off: { x: 9, y: 10 },
    labels: [msg`Make it shorter`, msg`Make it longer`],
  },
  {
    name: 'width',
    way: BACK,
    corner: [1, 1, 1],
    off: { x: 10, y: -9 },
    labels: [msg`Make it narrower`, msg`Make it wider`],
  },
  {
    name: 'height',
    way: [0, 1],
    corner: [0, 0, 1],
    off: { x: -10, y: -9 },
    labels: [msg`Take away a layer`, msg`Add a layer`],
  },
] as const;

const roomFor = (count: number) => Math.max(LEAST_ROOM, count);

function layOut(room: Place, { width, height }: Size) {
  const [across, up] = seenAt(room);
  const zoom = Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / up, 44);
  const origin = { x: (width - across * zoom) / 2, y: (height + up * zoom) / 2 };
  return {
    zoom,
    origin,
    toPoint: ([x, y]: Spot): Point => ({ x: origin.x + x * zoom, y: origin.y - y * zoom }),
    toSpot: ({ x, y }: Point): Spot => [(x - origin.x) / zoom, (origin.y - y) / zoom],
  };
}

export function BoxBoard({ response, onChange }: ToyProps<BoxInput, number[]>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const [length = 1, width = 1, height = 1] = response.map((edge) => clamp(edge, 1, LONGEST_EDGE));
  const size: Place = [length, width, height];
  // A still picture needs no room to grow.
  const room: Place = useKept(onChange) ? [roomFor(length), roomFor(width), roomFor(height)] : size;
  const handles = EDGES.map(({ corner: [x, y, z], ...edge }, axis) => ({
    ...edge,
    count: size[axis] ?? 1,
    at: seenAt([x * length, y * width, z * height]),
    stretch: (to: number) =>
      make('notch', (now) => now.map((count, each) => (each === axis ? clamp(to, 1, LONGEST_EDGE) : count))),
  }));

  function grab(press: PointerEvent) {
    const { clientWidth, clientHeight } = press.currentTarget as Element;
    const [local, { toSpot }] = [onBoard(press), layOut(room, { width: clientWidth, height: clientHeight })];
    const start = toSpot(local({ x: press.clientX, y: press.clientY }));
    const { way, count, stretch } = handles.reduce((nearest, handle) =>
      distance(handle.at, start) < distance(nearest.at, start) ? handle : nearest,
    );
    follow(press, {
      move(point) {
        const [x, y] = toSpot(local(point));
        const along = (x - start[0]) * way[0] + (y - start[1]) * way[1];
        stretch(count + Math.round(along / (way[0] ** 2 + way[1] ** 2)));
      },
    });
  }

  function draw(board: Size) {
    const { zoom, origin, toPoint } = layOut(room, board);
    const floor = rectangle(room[0], room[1]).map((corner) => seenAt([...corner, 0]));
    return (
      <div aria-hidden="true">
        <Art>
          <g class="handle" transform={moveTo(origin.x, origin.y)}>
            <path class="wood" d={outlineOf(floor, zoom)} />
            <g class="figure">
              <Faces faces={facesOf({ is: 'cubes', stacks: packed(size) })} zoom={zoom} />
            </g>
          </g>
        </Art>
        {handles.map(({ name, at, off, count }) => (
          <span
            key={name}
            class="toy-label tag"
            data-testid={`box-${name}`}
            style={px({ left: toPoint(at).x + off.x, top: toPoint(at).y + off.y })}
          >
            {count}
          </span>
        ))}
        {onChange && length * width * height === 1 && <Cue at={toPoint([1, 0])} by={{ x: 3 * zoom, y: 0 }} />}
      </div>
    );
  }

  const controls = handles.map(({ name, labels, count, stretch }) => (
    <div key={name} class="box-buttons">
      <ToyButton
        icon="toys/minus"
        label={labels[0]}
        testId={`fewer-${name}`}
        can={count > 1}
        onPress={() => stretch(count - 1)}
      />
      <ToyButton
        icon="menu/plus"
        class="supply"
        label={labels[1]}
        testId={`more-${name}`}
        can={count < LONGEST_EDGE}
        onPress={() => stretch(count + 1)}
      >
        <span>
          <Sprite name={`toys/${name}`} />
        </span>
      </ToyButton>
    </div>
  ));
  return (
    <Toy
      name="box"
      sideButtons
      label={msg`A box of cubes to stretch.`}
      state={msg`Length: ${length}. Width: ${width}. Height: ${height}.`}
      controls={onChange && controls}
    >
      <Board onPointerDown={onChange && grab}>{draw}</Board>
    </Toy>
  );
}
