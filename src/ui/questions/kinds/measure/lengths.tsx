import { msg } from '@lingui/core/macro';
import {
  LAID_UNITS,
  laidInWords,
  LONG_THINGS,
  reachInWords,
  RULER_UNITS,
} from '../../../../rules/questions/figures/lengths';
import type { LaidInput, RulerInput } from '../../../../rules/questions/kinds/measure/lengths';
import type { Measuring } from '../../../../rules/questions/kinds/measure/measuring';
import type { Message } from '../../../../rules/words/text';
import { TAP_PX } from '../../../kit/use-drag';
import { useFollow } from '../../../kit/use-follow';
import { useWords } from '../../../kit/use-words';
import { rowsOf, RULER_END, RULER_HEIGHT, RulerArt, Things } from '../../figures/measures/lengths';
import { laidHeight, LaidRow } from '../../figures/measures/long-things';
import { moveTo, ROOM, type Size } from '../../figures/parts/drawing';
import { Stepper, ToyButton } from '../toys/controls';
import { Cue } from '../toys/cue';
import { clamp, onBoard, type ToyProps, useMoves } from '../toys/hands';
import { Sample } from '../toys/pieces';
import { onSliderKey } from '../toys/slider';
import { Art, Board, Toy } from '../toys/toy';
import './measure.css';

type Input = RulerInput | LaidInput;

const PADDING = 10;

/** The table is drawn as a figure of a phone's width, and then zoomed to fit its board. */
function layOut(input: Input, { width, height }: Size) {
  const unit = (ROOM.width - 2 * RULER_END) / input.room;
  const above = rowsOf(input.things).length + 2;
  const tall = above + (input.toy === 'ruler' ? RULER_HEIGHT : laidHeight(input, unit) + 8);
  const zoom = Math.min((width - 2 * PADDING) / ROOM.width, (height - 2 * PADDING) / tall);
  const [left, top] = [(width - zoom * ROOM.width) / 2 + zoom * RULER_END, (height - zoom * tall) / 2];
  return { unit, above, zoom, left, top };
}

function toolInWords(input: Input, tool: number): Message[] {
  return input.things.flatMap(({ look, from = 0, length }) => {
    const thing = LONG_THINGS[look];
    if (input.toy === 'ruler')
      return from < tool
        ? msg`The ${thing} starts before the ruler does.`
        : reachInWords({ look, from: from - tool, length });
    if (tool === 0) return msg`Nothing lies along the ${thing} yet.`;
    const row = laidInWords({ look: input.look, count: tool });
    if (tool === length) return [row, msg`They end where the ${thing} ends.`];
    return [row, tool < length ? msg`The ${thing} goes further.` : msg`They go past the ${thing}.`];
  });
}

export function LengthToy({ input, response, onChange }: ToyProps<Input, Measuring>) {
  const [make, follow] = [useMoves(response, onChange), useFollow()];
  const { language, shown, spoken } = useWords();
  const { room, things } = input;
  const { tool, amount } = response;
  const isRuler = input.toy === 'ruler';
  const start = things[0]?.from ?? 0;
  const last = isRuler ? Math.max(room - 5, ...things.map(({ from = 0 }) => from)) : room - start;
  const put = (place: (now: number) => number) =>
    make(isRuler ? 'notch' : 'putDown', (now) => ({ ...now, tool: clamp(place(now.tool), 0, last) }));
  const step = (by: number) => put((now) => now + by);

  /** A drag slides the ruler, and a tap brings its 0 there. Units are laid as far as the finger. */
  function grab(press: PointerEvent) {
    const { clientWidth: width, clientHeight: height } = press.currentTarget as Element;
    const [{ unit, zoom, left }, local] = [layOut(input, { width, height }), onBoard(press)];
    const unitsAt = (x: number) => (local({ x, y: 0 }).x - left) / (unit * zoom);
    if (!isRuler) return follow(press, { move: ({ x }) => put(() => Math.ceil(unitsAt(x) - start - 0.25)) });
    let slid = false;
    follow(press, {
      move({ x }) {
        slid ||= Math.abs(x - press.clientX) > TAP_PX;
        if (slid) put(() => tool + Math.round(unitsAt(x) - unitsAt(press.clientX)));
      },
      end: (point) => point && !slid && put(() => Math.round(unitsAt(point.x))),
    });
  }

  function table(size: Size) {
    const { unit, above, zoom, left, top } = layOut(input, size);
    return (
      <>
        <Art>
          <rect class="hollow" x={1} y={1} width={size.width - 2} height={size.height - 2} rx={15} />
          <g class="figure" transform={`${moveTo(left, top)} scale(${zoom})`}>
            <Things things={things} unit={unit} guidesTo={above + (isRuler ? 0 : unit)} />
            {isRuler ? (
              <g class="placed" style={{ transform: `translate(${tool * unit}px, ${above}px)` }}>
                <RulerArt
                  scale={{ unit: input.unit, length: room }}
                  unit={unit}
                  language={language}
                  inView={Math.floor((size.width - left - PADDING) / (zoom * unit)) - tool}
                />
              </g>
            ) : (
              <g transform={moveTo(0, above)}>
                <LaidRow row={{ look: input.look, count: tool, from: start }} unit={unit} />
              </g>
            )}
          </g>
        </Art>
        {onChange && tool === 0 && amount === 0 && (
          <Cue at={{ x: left + zoom * unit * start, y: top + zoom * (above + 14) }} by={{ x: 60, y: 0 }} />
        )}
      </>
    );
  }

  const name = isRuler ? msg`Ruler` : msg`Units to lay`;
  const slider = onChange && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': shown(name),
    'aria-valuemin': 0,
    'aria-valuemax': last,
    'aria-valuenow': tool,
    'aria-valuetext': spoken(toolInWords(input, tool)),
    onPointerDown: grab,
    onKeyDown: onSliderKey(step),
  };
  const controls = (
    <>
      <div class="tool-buttons">
        <ToyButton
          icon={isRuler ? 'toys/left' : 'toys/take-back'}
          label={isRuler ? msg`Move left` : msg`Take one back`}
          testId="move-left"
          can={tool > 0}
          onPress={() => step(-1)}
        />
        <ToyButton
          icon={isRuler ? 'toys/right' : 'menu/plus'}
          label={isRuler ? msg`Move right` : msg`Lay one more`}
          testId="move-right"
          can={tool < last}
          onPress={() => step(1)}
          class={isRuler ? '' : 'supply'}
        >
          {!isRuler && (
            <Sample>
              <g class="figure" transform={moveTo(-17, -laidHeight(input, 34) / 2)}>
                <LaidRow row={{ look: input.look, count: 1 }} unit={34} />
              </g>
            </Sample>
          )}
        </ToyButton>
      </div>
      <Stepper
        name="length"
        labels={[msg`Lower my answer`, msg`Raise my answer`]}
        value={amount}
        range={[0, room]}
        onStep={(by) => make('notch', (now) => ({ ...now, amount: clamp(now.amount + by, 0, room) }))}
        cue={tool > 0 && amount === 0 && <Cue />}
      >
        <b class="measured">{amount || '?'}</b>
      </Stepper>
    </>
  );
  const units = isRuler ? RULER_UNITS[input.unit] : LAID_UNITS[input.look];
  return (
    <Toy
      name={input.toy}
      label={isRuler ? msg`A ruler in ${units}.` : msg`Measure with this unit: ${units}.`}
      state={[toolInWords(input, tool), amount > 0 ? msg`Your answer is ${amount}.` : []]}
      controls={onChange && controls}
    >
      <Board {...slider}>{table}</Board>
      {!onChange && amount > 0 && <b class="measured">{amount}</b>}
    </Toy>
  );
}
