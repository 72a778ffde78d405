import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../app/sound/sounds';
import * as sounds from '../../../content/shrines/sacks/sounds';
import type { Point } from '../../../rules/point';
import { sum } from '../../../rules/questions/whole-numbers';
import type { Piece } from '../../../rules/shrines/puzzle';
import { isSoil, squaresOf, wholeOf, type Field } from '../../../rules/shrines/sacks/field';
import { bedAt, outline, press, RAKE, squarePiece, type Plan } from '../../../rules/shrines/sacks/plan';
import { spareIn, type Sowing } from '../../../rules/shrines/sacks/sow';
import { Measured } from '../measured';
import type { RoomProps } from '../room-props';
import { usePlayback } from '../use-playback';
import { BedView } from './bed';
import { Bubble } from './bubble';
import { Ground } from './ground';
import { Art, at, Sack, Sides } from './parts';
import { Shelf } from './shelf';
import { Sower } from './sower';
import { Squares } from './squares';
import { useHands } from './use-hands';
import './room.css';
import './shelf.css';
import './bubble.css';
import './field.css';
import './bed.css';
import './sowing.css';

const ALL_ROWS_MS = 1500;

function begin(event: Sowing, { beds }: Plan): number {
  if (event.kind === 'row') {
    playSound(event.flowers ? sounds.sprout(event.row) : sounds.BARE_ROW);
    return Math.min(260, ALL_ROWS_MS / sum(beds.map(({ h }) => h)));
  }
  if (event.kind === 'look') {
    playSound(event.spare < 0 ? sounds.MOLE : event.spare > 0 ? sounds.BIRDS : sounds.BLOOM);
    return (event.spare ? 1600 : 700) / beds.length + 100;
  }
  playSound(sounds.LEAP);
  return 280;
}

function soundOf(piece: Piece | undefined, before: Plan, after: Plan) {
  if (piece === RAKE) return sounds.RAKE;
  if (!piece?.startsWith('square') || before.hand !== after.hand) return sounds.SACK;
  return after.beds === before.beds ? sounds.STAKE : sounds.BED;
}

export function Room(props: RoomProps<Field, Plan, Sowing>) {
  const { box, room: field, plan, onPress, run } = props;
  const fieldRef = useRef<HTMLDivElement>(null);
  /** Where the mouse or the keyboard is, which a staked bed stretches to. */
  const [pointed, setPointed] = useState<Point | null>(null);
  const events = usePlayback(props, (event) => begin(event, plan));
  const now = events.at(-1);

  const after = (pieces: Piece[]) => pieces.reduce((sofar, piece) => press(field, sofar, piece), plan);
  function act(...pieces: Piece[]) {
    const next = after(pieces);
    if (!onPress || next === plan) return;
    playSound(soundOf(pieces.at(-1), plan, next));
    onPress(...pieces);
  }
  const { drag, handlers, squareAt } = useHands(field, plan, fieldRef, onPress && act);

  const seen = drag ? after(drag.pieces) : plan;
  const { stake } = seen;
  const pulled = drag && !drag.carried ? seen.beds.find((bed) => !plan.beds.includes(bed)) : undefined;
  const staked = stake && onPress ? outline(field, seen, stake, pointed ?? stake) : undefined;
  const drawn = pulled ?? staked;
  useEffect(() => drawn && playSound(sounds.twang(drawn.w + drawn.h)), [drawn?.w, drawn?.h]);

  const ground = useMemo(() => <Ground field={field} />, [field]);
  const squares = useMemo(
    () => (
      <Squares
        field={field}
        plan={plan}
        disabled={!onPress}
        onFocus={setPointed}
        onPress={(square) => act(squarePiece(square))}
      />
    ),
    [field, plan, !onPress],
  );
  const first = squaresOf(wholeOf(field)).find((square) => isSoil(field, square));
  const looked = plan.beds.filter((_, bed) =>
    events.some((each) => each.kind === 'look' && each.bed === bed),
  );
  const wrong = looked.filter((bed) => spareIn(field, bed)).at(-1);
  const blooms = now?.kind === 'home' && !!run?.solved;

  return (
    <div
      class="sacks"
      data-wide={box.width > box.height * 1.1 || undefined}
      data-short={box.height <= 520 || undefined}
      data-blooms={blooms || undefined}
      {...handlers}
    >
      <Measured
        name="plot"
        class="sacks-plot"
        onPointerMove={(event) => {
          if (plan.stake && event.pointerType === 'mouse') setPointed(squareAt(event));
        }}
        onClick={(event) => {
          if (event.detail === 0) return;
          const square = squareAt(event);
          setPointed(square);
          act(squarePiece(square));
        }}
      >
        <div ref={fieldRef} class="sacks-field" style={{ '--columns': field.w, '--rows': field.h }}>
          {ground}
          {squares}
          <div class="sacks-beds" aria-hidden="true">
            {first && !stake && !seen.beds.length && (
              <div class="sacks-at sacks-cue" style={at({ ...first, w: 1, h: 1 })}>
                <Art name="stake" />
              </div>
            )}
            {seen.beds.map((bed, index) => (
              <BedView
                key={index}
                field={field}
                bed={bed}
                chosen={!run && seen.chosen === index && (!stake || bedAt(seen, stake) !== index)}
                events={events.filter((each) => each.kind !== 'home' && each.bed === index)}
              />
            ))}
            {staked && (
              <div class="sacks-at sacks-bed staked" style={at(staked)}>
                {staked.w * staked.h > 1 && <Sides of={staked} />}
              </div>
            )}
            {stake && !run && (
              <div class="sacks-at" style={at({ ...stake, w: 1, h: 1 })}>
                <Art name="stake" />
              </div>
            )}
            {blooms && [0, 1, 2].map((n) => <Art key={n} name="butterfly" style={{ '--n': `${n}` }} />)}
            {drag?.carried && seen.hand !== null && (
              <div class="sacks-carried" style={{ '--x': drag.carried.x, '--y': drag.carried.y }}>
                <Sack sack={drag.carried.sack} seeds={field.sacks[drag.carried.sack]} />
              </div>
            )}
          </div>
        </div>
      </Measured>
      <div class="sacks-mimi">
        <Sower field={field} plan={plan} fieldRef={fieldRef} now={now} solved={blooms} />
        <Bubble field={field} drawn={drawn} wrong={wrong} quiet={!!run && !wrong} />
      </div>
      <Shelf field={field} plan={seen} disabled={!onPress} onPress={act} />
    </div>
  );
}
