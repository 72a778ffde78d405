import { msg, plural } from '@lingui/core/macro';
import { type PartsInput, recut, type Shading } from '../../../../rules/questions/kinds/shade/parts';
import { Sprite } from '../../../kit/sprite';
import { useFollow } from '../../../kit/use-follow';
import { indexes, moveTo, type Size } from '../../figures/parts/drawing';
import { Stepper } from '../toys/controls';
import { Cue } from '../toys/cue';
import { sweep, type ToyProps, useMoves } from '../toys/hands';
import { px } from '../toys/px';
import { Art, Board, Toy } from '../toys/toy';
import { Crust } from './crust';
import { bars, circles } from './outlines';

function nameOf({ shape, wholes }: PartsInput) {
  return shape === 'bar'
    ? msg`${plural(wholes, { one: '# bar', other: '# bars' })} to shade.`
    : msg`${plural(wholes, { one: '# circle', other: '# circles' })} to shade.`;
}

const inWords = ({ parts, shaded }: Shading) => [
  parts === 1 ? msg`It is not cut yet.` : msg`A whole has ${parts} equal parts.`,
  msg`${plural(shaded.length, { one: '# part is', other: '# parts are' })} shaded.`,
];

/** Bars or circles, to cut and shade. */
export function Wholes({ input, response, onChange }: ToyProps<PartsInput, Shading>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const { cuts, wholes, start } = input;
  const { parts, shaded } = response;
  const cut = (by: number) => make('snip', (now) => recut(now, now.parts + by));
  const paint = (part: number | undefined, on: boolean) =>
    make(on ? 'putDown' : 'pickUp', (now) => ({
      ...now,
      shaded: indexes(wholes * now.parts).filter((other) =>
        other === part ? on : now.shaded.includes(other),
      ),
    }));
  const isUncut = parts === 1 && cuts[1] > 1;

  /** The first part that is touched decides whether a stroke shades or rubs out. */
  function press(event: PointerEvent, part: number) {
    if (isUncut) cut(1);
    else
      follow(
        event,
        sweep((crossed) => paint(crossed, !shaded.includes(part))),
      );
  }

  function draw(size: Size) {
    const shapes = (input.shape === 'bar' ? bars : circles)(wholes, size);
    const [first] = shapes;
    const spot = first?.partOf(0, parts).inside;
    return (
      <>
        <Art>
          {shapes.map(({ middle, outline, partOf }, whole) => (
            <g key={whole} transform={moveTo(middle.x, middle.y)}>
              <g key={parts} class="just-cut">
                <Crust outline={outline} />
                {indexes(parts).map((index) => {
                  const [part, { path, inside }] = [whole * parts + index, partOf(index, parts)];
                  const [isShaded, isAdded] = [shaded.includes(part), start > 0 && part >= start];
                  return (
                    <g key={index} data-place={part} onPointerDown={(event) => press(event, part)}>
                      <path class={`part ${isShaded ? (isAdded ? 'second' : 'first') : 'white'}`} d={path} />
                      <g transform={moveTo(inside.x, inside.y)}>
                        {isShaded && (
                          <circle
                            class={`dab lands ${isAdded ? 'ringed' : ''}`}
                            r={Math.min(5, size.width / parts / 6)}
                          />
                        )}
                        {!isShaded && part < start && <path class="rubbed-out" d="M-5-5 5 5M5-5-5 5" />}
                      </g>
                    </g>
                  );
                })}
                <path class="outline" d={outline} />
              </g>
            </g>
          ))}
        </Art>
        {onChange && isUncut && first && (
          <span class="toy-label uncut" style={px({ left: first.middle.x, top: first.middle.y })}>
            <Sprite name="toys/scissors" />
          </span>
        )}
        {onChange && !isUncut && shaded.length + start === 0 && first && spot && (
          <Cue key={parts} at={{ x: first.middle.x + spot.x, y: first.middle.y + spot.y }} />
        )}
      </>
    );
  }

  const firstBlank = indexes(wholes * parts).find((part) => !shaded.includes(part));
  const controls = (
    <>
      {cuts[0] < cuts[1] && (
        <Stepper
          name="parts"
          labels={[msg`Cut into fewer parts`, msg`Cut into more parts`]}
          value={parts}
          range={cuts}
          onStep={cut}
          cue={isUncut && <Cue />}
        >
          <Sprite name="toys/scissors" />
          {parts}
        </Stepper>
      )}
      <Stepper
        name="shaded"
        labels={[msg`Rub out a part`, msg`Shade a part`]}
        value={shaded.length}
        range={[0, wholes * parts]}
        onStep={(by) => (by > 0 ? paint(firstBlank, true) : paint(shaded.at(-1), false))}
      >
        <Sprite name="toys/brush" />
      </Stepper>
    </>
  );
  return (
    <Toy
      name={input.shape}
      sideButtons={input.shape === 'circle' && wholes === 1}
      label={nameOf(input)}
      state={inWords(response)}
      controls={onChange && controls}
    >
      <Board data-wholes={wholes}>{draw}</Board>
    </Toy>
  );
}
