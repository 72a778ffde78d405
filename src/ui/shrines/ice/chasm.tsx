import { spoken } from '../../../app/language/words';
import { playSound } from '../../../app/sound/sounds';
import { chimes, CREAK, GLIDE, PLUNGE, SLIP } from '../../../content/shrines/ice/sounds';
import { sizeOf } from '../../../rules/questions/value';
import { range } from '../../../rules/questions/whole-numbers';
import { itemAt } from '../../../rules/shrines/ice/item-at';
import { sledPiece, valueOf } from '../../../rules/shrines/ice/room';
import { bridgesOf, type Bridge, type Event } from '../../../rules/shrines/ice/run';
import { describeSled, equationOf } from '../../../rules/shrines/ice/words';
import { Sprite } from '../../kit/sprite';
import { MathText } from '../../questions/math-text';
import { Measured } from '../measured';
import { Mimi, type Pose } from '../mimi';
import { usePlayback } from '../use-playback';
import { cameraOn, LEDGE, mimiAt, mistedWidths, scaleOf, slopeOf, spansOf } from './layout';
import { BlockLength, Length } from './length';
import type { IceProps } from './room';
import './chasm.css';
import './walker.css';

const STEPS = {
  clear: { pose: 'side', ms: 550, sound: 'whoosh' },
  lay: { pose: 'side', ms: 650, sound: null },
  cross: { pose: 'pounce', ms: 500, sound: GLIDE },
  dare: { pose: 'side-1', ms: 750, sound: CREAK },
  short: { pose: 'hurt', ms: 1100, sound: PLUNGE },
  long: { pose: 'hurt', ms: 1000, sound: SLIP },
  door: { pose: 'cheer', ms: 600, sound: 'meow' },
} satisfies Record<Event['type'], { pose: Pose; ms: number; sound: Parameters<typeof playSound>[0] | null }>;

/** All of a bridge's blocks drop within this many seconds. */
const LAYING = 0.35;
/** How many ledges stand side by side at each end, so that the world never runs out. */
const SHORE = 5;

const blocksOf = ({ piles }: Bridge) =>
  piles.flatMap(({ blocks, size, row }) => blocks.map((block) => ({ block, size, row })));

function Sled({ room, plan, onPress, bridge, at }: IceProps & { bridge: Bridge; at: number }) {
  const plank = sizeOf(valueOf(room.plank));
  return (
    <button
      type="button"
      class="ice-sled"
      data-piece={sledPiece(at)}
      aria-label={spoken(describeSled(room, plan, at))}
      disabled={!onPress}
      onClick={() => onPress?.(sledPiece(at))}
    >
      <span class="ice-cargo">
        {blocksOf(bridge).map(({ block, size, row }) => (
          // Longer blocks look longer here, but not to scale.
          <i
            key={block}
            class="ice-block"
            data-row={row}
            style={{ '--bulk': Math.sqrt(sizeOf(size) / plank) }}
          />
        ))}
      </span>
      <Sprite name="shrine-ice/sled" class="ice-runners" />
    </button>
  );
}

function Deck({ room, bridge, scale }: Pick<IceProps, 'room'> & { bridge: Bridge; scale: number }) {
  const blocks = blocksOf(bridge);
  return (
    <div class="ice-deck">
      {blocks.map(({ block, size, row }, at) => (
        <i
          key={block}
          class="ice-block"
          data-row={row}
          style={{
            width: `calc(${sizeOf(size) * scale} * var(--chasm-w))`,
            animationDelay: `${(at * LAYING) / blocks.length}s`,
          }}
        >
          <BlockLength room={room} of={size} />
        </i>
      ))}
      <b />
    </div>
  );
}

/** The gaps that Mimi must cross. Until Go they are misted and all alike, and their blocks wait on sleds. */
export function Chasm(props: IceProps) {
  const { room, plan, run } = props;
  const bridges = bridgesOf(room, plan);
  const begun = usePlayback(props, ({ type, gap }) => {
    const count = blocksOf(itemAt(bridges, gap)).length;
    playSound(STEPS[type].sound ?? chimes(count, LAYING / count, 0.2));
    return STEPS[type].ms;
  });
  const now = begun.at(-1);
  const scale = scaleOf(room, bridges);
  const spans = spansOf(run ? bridges.map(({ gap }) => sizeOf(gap) * scale) : mistedWidths(room));
  const here = now?.gap ?? 0;
  const bridge = itemAt(bridges, here);
  const length = sizeOf(bridge.length) * scale;
  const ends = spans.map(({ left, width }) => left + width);
  const end = itemAt(ends, -1);
  const shores = range(1, SHORE).flatMap((step) => [-LEDGE * step, end + LEDGE * (step - 1)]);

  return (
    <Measured name="chasm" class="ice-chasm" data-step={now?.type} style={{ '--gaps': spans.length }}>
      <Sprite name="shrine-ice/grotto" class="ice-grotto" />
      <div class="ice-world" style={{ '--x': cameraOn(spans, now, length) }}>
        {[...shores, ...ends.slice(0, -1)].map((x, at) => (
          <Sprite key={at} name="shrine-ice/ledge" class="ice-ledge" style={{ '--x': `${x}` }} />
        ))}
        <Sprite name="shrine-ice/door" class="ice-door" style={{ '--x': `${end}` }} />
        <div class="ice-water" />
        {bridges.map((each, at) => {
          const { left, width } = itemAt(spans, at);
          const step = begun.filter(({ type, gap }) => gap === at && type !== 'clear').at(-1)?.type;
          const long = sizeOf(each.length) * scale;
          const sizes = step && {
            '--length': long,
            '--slope': each.fit === 'long' ? slopeOf(width, long) : 0,
          };
          return (
            <div
              key={at}
              class="ice-gap"
              data-step={step}
              data-here={at === here ? '' : undefined}
              style={{ '--x': left + width / 2, '--gap-width': width, ...sizes }}
            >
              <Sprite name="shrine-ice/mist" class="ice-mist" />
              <Sled {...props} bridge={each} at={at} />
              {step && <Deck room={room} bridge={each} scale={scale} />}
              <Length room={room} of={each.gap} class="ice-tag ice-sign" />
              {(step === 'short' || step === 'long') && (
                <Length room={room} of={each.off} class="ice-tag ice-off" />
              )}
            </div>
          );
        })}
        <div class="ice-walker" style={mimiAt(now ?? { type: 'clear' }, itemAt(spans, here), length)}>
          <Mimi pose={now ? STEPS[now.type].pose : 'side'} />
          {now?.type === 'short' && <Sprite name="shrine-ice/splash" class="ice-splash" />}
        </div>
      </div>
      {now && now.type !== 'clear' && now.type !== 'door' && (
        <p key={here} class="ice-tag ice-sum" data-fit={bridge.fit}>
          <MathText text={equationOf(room, bridge, bridge.length)} />
        </p>
      )}
    </Measured>
  );
}
